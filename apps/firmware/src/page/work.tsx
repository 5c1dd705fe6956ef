/** Work that a button starts, with its progress and its outcome shown beside that button. */
import type { Text } from '@tablelit/core';
import { say, textOf } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export type Report = (label: Text, part: number) => void;

interface Work {
  /** It does nothing while other work is under way. The sentences that the work gives are shown. */
  readonly run: (work: (report: Report) => Promise<unknown>) => Promise<void>;
  readonly isBusy: boolean;
  readonly outcome: JSX.Element;
}

interface Shown {
  readonly progress?: { readonly label: Text; readonly part: number };
  readonly done?: readonly Text[];
  readonly problem?: Text;
}

export function useWork(): Work {
  const isBusy = useRef(false);
  const [shown, show] = useState<Shown>({});

  async function run(work: (report: Report) => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    show({});
    let ending: Shown;
    try {
      const done = await work((label, part) => show({ progress: { label, part } }));
      ending = Array.isArray(done) ? { done } : {};
    } catch (error) {
      ending = { problem: textOf(error) };
    }
    isBusy.current = false;
    show(ending);
  }

  return { run, isBusy: isBusy.current, outcome: <Outcome {...shown} /> };
}

function Outcome({ progress, done, problem }: Shown): JSX.Element {
  const alert = useRef<HTMLDivElement>(null);
  // On a small screen it may be below the edge.
  useLayoutEffect(() => {
    if (problem) alert.current?.scrollIntoView({ block: 'nearest' });
  }, [problem]);
  return (
    <>
      {progress && (
        <label class="field">
          {say(progress.label)}
          <progress value={progress.part} />
        </label>
      )}
      <div role="status" class="advice">
        {done?.map((sentence, index) => (
          <p key={index}>{say(sentence)}</p>
        ))}
      </div>
      <div role="alert" ref={alert}>
        {problem && <p class="problem">{say(problem)}</p>}
      </div>
    </>
  );
}
