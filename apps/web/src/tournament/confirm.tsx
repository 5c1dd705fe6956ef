/** Shows what a change would do to a tournament, before it is made. */
import type { Text, Worded } from '@tablelit/core';
import type { TournamentChange } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { textOf } from '../shell/problem.ts';
import { say, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import type { TournamentProps } from './match.tsx';

interface Props {
  readonly question: Text;
  /** The preview is asked for again whenever one of these changes. */
  readonly dependsOn: readonly unknown[];
  readonly preview: () => Promise<readonly Worded[]>;
  readonly apply: () => Promise<unknown>;
  readonly onCancel: () => void;
}

export function Confirm({ question, dependsOn, preview, apply, onCancel }: Props): JSX.Element {
  const [{ lines, problem }, setAnswer] = useState<{ readonly lines?: readonly Worded[]; readonly problem?: Text }>({});
  const once = useOnce();
  useEffect(() => {
    let isLatest = true;
    preview().then(
      (lines) => isLatest && setAnswer({ lines }),
      (error: unknown) => isLatest && setAnswer({ problem: textOf(error) }),
    );
    return () => void (isLatest = false);
  }, dependsOn);
  return (
    <>
      <h3>{say(question)}</h3>
      <div class="stack" role="status">
        {problem && <p class="problem">{say(problem)}</p>}
        {lines?.length === 0 && <p>{t('tournament.confirm.nothing')}</p>}
        {lines?.map((line, index) => (
          <p key={index}>{say(line)}</p>
        ))}
      </div>
      <div class="row" data-question={lines?.map(say).join()}>
        {lines && (
          <button class="primary" onClick={() => once(apply)}>
            {t('tournament.confirm.yes')}
          </button>
        )}
        <button onClick={onCancel}>{t('tournament.confirm.cancel')}</button>
      </div>
    </>
  );
}

export interface Proposal {
  readonly question: Text;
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
