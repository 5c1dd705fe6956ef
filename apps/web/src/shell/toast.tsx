/** The one sentence that shows for a while, and the work whose failure it reports. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { createStore, useStore } from './state.ts';

const SHOWN_MS = 7000;
const latest = createStore<{ readonly text: string; readonly lasting: boolean } | null>(null);

/** Shows a sentence for a while. Unless it is `lasting`, the next thing that the user does ends it. */
export function toast(text: string, { lasting = false } = {}): void {
  latest.set({ text, lasting });
}

/** A refusal that stayed would seem to be about whatever was tried next. */
export function moveOn(): void {
  if (latest.get()?.lasting === false) latest.set(null);
}

/** Takes a sentence away early, if it is the one that is showing. */
export function dismiss(text: string): void {
  if (latest.get()?.text === text) latest.set(null);
}

/** Runs something that asks the table, and shows its refusal if there is one. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => toast(error instanceof Error ? error.message : String(error)));
}

/** An open dialog covers the page, so it carries one of these too. */
export function Toast(): JSX.Element {
  const message = useStore(latest);
  useEffect(() => {
    const timer = setTimeout(() => latest.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toast" role="alert">
      {message && <p onClick={() => latest.set(null)}>{message.text}</p>}
    </div>
  );
}

/** For work that makes something: a second click while the first is under way does nothing. */
export function useOnce(): (work: () => Promise<unknown>) => void {
  const busy = useRef(false);
  return (work) => {
    if (busy.current) return;
    busy.current = true;
    attempt(work().finally(() => (busy.current = false)));
  };
}
