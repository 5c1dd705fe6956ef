/** Correcting a throw on the score sheet, and the throws that corrections have left out. */
import type { NameOf } from '@tablelit/controls';
import { molkkyPossiblePoints, type MolkkyAction, type MolkkyTypes } from '@tablelit/core';
import { nameText, type History, type Preview, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { textOf } from '../shell/problem.ts';
import { say, t } from '../shell/say.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { call, commandId } from '../table/api.ts';
import { consequencesOf, describeDropped } from './consequences.ts';
import { sayEvent, type Threw } from './words.ts';

/** A throw, and its place in the record. */
export type Entry = Threw & { readonly index: number };

export type Throws = Pick<History<MolkkyTypes>, 'revision' | 'steps' | 'dropped' | 'refusals'>;

interface CorrectionProps {
  readonly snapshot: Snapshot<MolkkyTypes>;
  readonly history: Throws;
  readonly entry: Entry;
  readonly name: NameOf;
  readonly close: () => void;
}

interface Choice {
  readonly thrown: number | 'foul';
  readonly action: MolkkyAction;
}

function labelOf({ thrown }: Choice): string | number {
  return thrown === 'foul' ? t('molkky.pad.foul') : thrown || t('molkky.pad.miss');
}

/** Nothing changes until whoever corrects it has seen what would. */
export function Correction({ snapshot, history, entry, name, close }: CorrectionProps): JSX.Element {
  const { id, revision } = snapshot;
  const { seat, index } = entry;
  const [choice, setChoice] = useState<Choice>();
  const [previewed, setPreviewed] = useState<Choice & { revision: number; preview: Preview<MolkkyTypes> }>();
  // A preview holds for one revision, and another phone may throw meanwhile.
  const isCurrent =
    previewed?.thrown === choice?.thrown && previewed?.revision === revision && history.revision === revision;
  const plan = isCurrent ? previewed : undefined;
  const once = useOnce();
  const throws = molkkyPossiblePoints(entry.game === null).map((points): Choice => ({
    thrown: points,
    action: { type: 'throw', seat, points },
  }));
  const choices: readonly Choice[] = [...throws, { thrown: 'foul', action: { type: 'foul', seat } }];

  useEffect(() => {
    if (!choice) return undefined;
    let isLatest = true;
    call('POST /games/:id/preview', { id, body: { amend: { index, action: choice.action } } }).then(
      (preview) => isLatest && setPreviewed({ ...choice, revision, preview: preview as Preview<MolkkyTypes> }),
      (error: unknown) => {
        if (!isLatest) return;
        setChoice(undefined);
        toast(textOf(error));
      },
    );
    return () => void (isLatest = false);
  }, [id, index, choice, revision]);

  async function apply({ action }: Choice): Promise<void> {
    await call('POST /games/:id/commands', { id, body: { id: commandId(), revision, amend: { index, action } } });
    close();
  }

  const { changes, lost = [] } = (plan && consequencesOf(snapshot, history, plan.preview, name)) ?? {};
  const next = plan?.preview.view.teams[plan.preview.view.turn ?? -1];

  return (
    <>
      <p>
        {sayEvent(entry, name)} {t('molkky.correct.question')}
        <small>{t('molkky.correct.hint')}</small>
      </p>
      <div class="points correction" role="group" aria-label={t('molkky.correct.choices')}>
        {choices.map((one) => (
          <button key={one.thrown} aria-pressed={choice?.thrown === one.thrown} onClick={() => setChoice(one)}>
            {labelOf(one)}
          </button>
        ))}
      </div>
      <div class="stack" role="status">
        {changes?.length === 0 && <p>{t('molkky.change.none')}</p>}
        {changes?.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {next && (
          <p>
            {t('molkky.change.next', {
              name: next.seat < snapshot.view.teams.length ? name(next.seat) : nameText(next.name),
            })}
          </p>
        )}
        {plan?.preview.tournament?.map(say).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {lost.map((line) => (
          <p key={line} class="problem">
            {t('molkky.change.lost', { throws: line })}
          </p>
        ))}
      </div>
      {plan && (
        <button
          class="primary"
          data-question={`${plan.thrown} ${plan.revision}`}
          onClick={() => once(() => apply(plan))}
        >
          {t('molkky.correct.apply')}
        </button>
      )}
    </>
  );
}

export function LeftOut({ history, name }: Pick<CorrectionProps, 'history' | 'name'>): JSX.Element | null {
  const dropped = describeDropped(history.dropped, history.refusals, name);
  if (dropped.length === 0) return null;
  return (
    <details>
      <summary>{t('molkky.correct.left-out')}</summary>
      {dropped.map((line) => (
        <p key={line} class="soft">
          {line}
        </p>
      ))}
    </details>
  );
}
