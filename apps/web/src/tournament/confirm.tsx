/** Shows what a change would do to a tournament, before it is made. */
import type { Worded } from '@tablelit/core';
import type { TournamentChange } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import type { TournamentProps } from './match.tsx';

interface Props {
  readonly question: string;
  /** The preview is asked for again whenever one of these changes. */
  readonly dependsOn: readonly unknown[];
  readonly preview: () => Promise<readonly Worded[]>;
  readonly apply: () => Promise<unknown>;
  readonly onCancel: () => void;
}

export function Confirm({ question, dependsOn, preview, apply, onCancel }: Props): JSX.Element {
  const [answer, setAnswer] = useState<readonly string[] | Error>();
  const once = useOnce();
  useEffect(() => {
    let isLatest = true;
    preview().then(
      (consequences) => isLatest && setAnswer(consequences.map(say)),
      (error: unknown) => isLatest && setAnswer(error as Error),
    );
    return () => void (isLatest = false);
  }, dependsOn);
  const lines = answer instanceof Error ? undefined : answer;
  return (
    <>
      <h3>{question}</h3>
      <div class="stack" role="status">
        {answer instanceof Error && <p class="problem">{answer.message}</p>}
        {lines?.length === 0 && <p>No winner, place or later match would change.</p>}
        {lines?.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="row" data-question={lines?.join()}>
        {lines && (
          <button class="primary" onClick={() => once(apply)}>
            Yes, do it
          </button>
        )}
        <button onClick={onCancel}>Cancel</button>
      </div>
    </>
  );
}

export interface Proposal {
  readonly question: string;
  readonly change: TournamentChange;
}

export function makeChange(id: string, body: TournamentChange): Promise<unknown> {
  return call('POST /tournaments/:id/changes', { id, body });
}

type ChangeProps = TournamentProps & Proposal & Readonly<Record<'onDone' | 'onCancel', () => void>>;

export function ConfirmChange({
  tournament: { id, matches },
  question,
  change,
  onDone,
  onCancel,
}: ChangeProps): JSX.Element {
  return (
    <Confirm
      question={question}
      dependsOn={[matches, question]}
      preview={() => call('POST /tournaments/:id/preview', { id, body: change })}
      apply={() => makeChange(id, change).then(onDone)}
      onCancel={onCancel}
    />
  );
}
