/** The one sentence that shows for a while, and the work whose failure it reports. */
import type { Text } from '@tablelit/core';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { textOf } from './problem.ts';
import { say } from './say.ts';
import { createStore, useStore } from './state.ts';

const SHOWN_MS = 7000;
const latest = createStore<{ readonly text: Text; readonly lasting: boolean } | null>(null);

/** Shows a sentence for a while. Unless it is `lasting`, the next thing that the user does ends it. */
export function toast(text: Text, { lasting = false } = {}): void {
  latest.set({ text, lasting });
}

/** A refusal that stayed would seem to be about whatever was tried next. */
export function moveOn(): void {
  if (latest.get()?.lasting === false) latest.set(null);
}

/** Takes a sentence away early, if it is the one that is showing. */
export function dismiss(text: Text): void {
  if (JSON.stringify(latest.get()?.text) === JSON.stringify(text)) latest.set(null);
}

/** Runs something that asks the table, and shows its refusal if there is one. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => toast(textOf(error)));
}

/** An open dialog covers the page, so it carries one of these too. */
export function Toast(): JSX.Element {
  const message = useStore(latest);
  useEffect(() => {
    const timer = setTimeout(() => latest.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  // Its words may still be on their way.
  const words = message && say(message.text);
  return (
    <div class="toast" role="alert">
      {words && <p onClick={() => latest.set(null)}>{words}</p>}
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
