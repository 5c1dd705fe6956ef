import type { NameOf } from '@tablelit/controls';
import { molkkyPossiblePoints, type MolkkyAction, type MolkkyTypes } from '@tablelit/core';
import type { Preview, Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toast, useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import { commandId } from '../table/live.ts';
import { consequencesOf } from './consequences.ts';
import type { Throws } from './use-history.ts';
import { sayEvent, type Threw } from './words.ts';

interface Props {
  readonly snapshot: Snapshot<MolkkyTypes>;
  readonly history: Throws;
  readonly entry: Threw & { readonly index: number };
  readonly name: NameOf;
  readonly close: () => void;
}

interface Choice {
  readonly label: string;
  readonly action: MolkkyAction;
}

/** Nothing changes until the host has seen what would. */
export function Correction({ snapshot, history, entry, name, close }: Props): JSX.Element {
  const { id } = snapshot;
  const { seat, index } = entry;
  const [choice, setChoice] = useState<Choice>();
  const [previewed, setPreviewed] = useState<Choice & { revision: number; preview: Preview<MolkkyTypes> }>();
  const { revision } = snapshot;
  // A preview holds for one revision, and another phone may throw meanwhile.
  const isCurrent =
    previewed?.label === choice?.label && previewed?.revision === revision && history.revision === revision;
  const plan = isCurrent ? previewed : undefined;
  const once = useOnce();
  const choices: [string, MolkkyAction][] = [
    ...molkkyPossiblePoints(entry.game === null).map((points): [string, MolkkyAction] => [
      points === 0 ? 'Miss' : String(points),
      { type: 'throw', seat, points },
    ]),
    ['Foul', { type: 'foul', seat }],
  ];

  useEffect(() => {
    if (!choice) return undefined;
    let isLatest = true;
    (
      call('POST /games/:id/preview', { id, body: { amend: { index, action: choice.action } } }) as Promise<
        Preview<MolkkyTypes>
      >
    ).then(
      (preview) => isLatest && setPreviewed({ ...choice, revision, preview }),
      (error: unknown) => {
        if (!isLatest) return;
        setChoice(undefined);
        toast((error as Error).message);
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
        {sayEvent(entry, name)} What should it have been?
        <small>Undo takes a correction back, and so does correcting it again.</small>
      </p>
      <div class="points correction" role="group" aria-label="The right throw">
        {choices.map(([label, action]) => (
          <button key={label} aria-pressed={choice?.label === label} onClick={() => setChoice({ label, action })}>
            {label}
          </button>
        ))}
      </div>
      <div class="stack" role="status">
        {changes?.length === 0 && <p>No score changes.</p>}
        {changes?.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {next && <p>{next.seat < snapshot.view.teams.length ? name(next.seat) : next.name} then throws next.</p>}
        {lost.map((line) => (
          <p key={line} class="problem">
            These would no longer count, and leave the sheet: {line}
          </p>
        ))}
      </div>
      {plan && (
        <button
          class="primary"
          data-question={`${plan.label} ${plan.revision}`}
          onClick={() => once(() => apply(plan))}
        >
          Correct it
        </button>
      )}
    </>
  );
}
