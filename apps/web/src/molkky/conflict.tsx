/** Throws waited on this phone, and the table did not take them. This shows both versions, and asks which stands. */
import { molkky, type MolkkyTypes, type MolkkyView, type Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { History } from '@tablelit/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import type { ConflictProps } from '../screens.ts';
import { Problem, textOf } from '../shell/problem.ts';
import { rich, say, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { playerName } from '../shell/words.ts';
import { call, commandId } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { movesOf, stateOf, type Move } from '../table/foresee.ts';
import { replaceWaiting, sendWaiting } from '../table/outbox.ts';
import { compare, playAfter, type Match, type Step, type Throws } from './versions.ts';
import { sayEvent } from './words.ts';
import './conflict.css';

const SMALL = { small: (words: ComponentChildren) => <small>{words}</small> };

interface AtTable {
  readonly match: Match;
  readonly steps: readonly Step[];
  readonly correctedAfter: number;
}

async function lookAt(id: string): Promise<AtTable> {
  const match = (await call('GET /games/:id', { id })) as Match;
  const { steps, correctedAfter, revision } = (await call('GET /games/:id/history', { id })) as History<MolkkyTypes>;
  return revision === match.revision ? { match, steps, correctedAfter } : lookAt(id);
}

export function Conflict({ waiting, close }: ConflictProps): JSX.Element {
  const base = waiting.base as Match;
  const { id } = base;
  const { state: reach } = useTable();
  const [table, setTable] = useState<AtTable>();
  const [problem, setProblem] = useState<Text>();
  const { held, mayCorrect } = useRights(table?.match ?? base);
  const once = useOnce();
  const [isUndoing, setUndoing] = useState(false);
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);
  const look = () => lookAt(id).then(setTable, (error: unknown) => setProblem(textOf(error)));
  useEffect(() => void look(), [waiting.refusal, reach]);

  const moves = movesOf(molkky, waiting) as readonly Move<MolkkyTypes>[];
  const ownView = molkky.view(moves.at(-1)?.state ?? stateOf(molkky, base));
  function settle(match: Match, kept: Throws): void {
    replaceWaiting(
      match,
      kept.map(({ action }) => ({ action })),
    );
    close();
  }

  if (!table || waiting.refusal?.code !== 'stale') {
    const reason = (waiting.refusal?.code === 'stale' ? problem : waiting.refusal) ?? '';
    return (
      <div class="stack" data-question={JSON.stringify(reason)}>
        {reason && <p class="problem">{say(reason)}</p>}
        <Side
          title={t('molkky.conflict.phone')}
          match={base}
          view={ownView}
          steps={moves.map(({ events }) => events)}
        />
        {reason && (
          <div class="row">
            <button class="primary" onClick={() => once(() => sendWaiting(id).then(look))}>
              {t('molkky.conflict.retry')}
            </button>
            <button onClick={() => settle(base, [])}>{t('molkky.conflict.discard')}</button>
          </div>
        )}
      </div>
    );
  }

  const { match, steps, correctedAfter } = table;
  const { shared, own, ownSteps, lacking, later } = compare(base, moves, steps);
  const additions = [
    ['molkky.conflict.add-later', later],
    [lacking.length < moves.length ? 'molkky.conflict.add-lacking' : 'molkky.conflict.add-after', lacking],
  ] as const;
  const isHeld = (one: object) => !('seat' in one) || held.includes(one.seat as number);
  // A seat may undo only its own plain throws, and must not be stopped halfway.
  const mayUndo =
    mayCorrect ||
    shared >= steps.length ||
    (shared >= correctedAfter &&
      steps
        .slice(shared)
        .flat()
        .every((event) => isHeld(event) && event.type !== 'joined' && event.type !== 'left'));
  const mayOverrule = (shared < steps.length || shared < base.length) && mayUndo && own?.every(isHeld);
  const listedFrom = Math.min(shared, base.length);
  const losesNothing = shared === base.length + moves.length && waiting.commands.length === moves.length;

  async function overrule(): Promise<void> {
    setUndoing(true);
    let now = { match, steps };
    // An undo may take back a correction, so the two are compared again after each.
    while (compare(base, moves, now.steps).shared < now.steps.length) {
      const body = { id: commandId(), revision: now.match.revision, undo: true } as const;
      const { revision } = await call('POST /games/:id/commands', { id, body });
      now = await lookAt(id);
      if (!isOpen.current) return;
      if (now.match.revision !== revision) throw new Problem(phrase('molkky.conflict.changed-again'));
    }
    const rest = compare(base, moves, now.steps).own;
    const kept = playAfter(stateOf(molkky, now.match), rest ?? []);
    if (kept.length === rest?.length) settle(now.match, kept);
  }

  if (isUndoing) return <p role="status">{t(reach === 'away' ? 'molkky.conflict.away' : 'molkky.conflict.undoing')}</p>;
  return (
    <div class="stack" data-question={`${match.revision} ${moves.length}`}>
      <p>{t('molkky.conflict.question')}</p>
      <div class="versions">
        <Side title={t('molkky.conflict.table')} match={match} view={match.view} steps={steps.slice(listedFrom)} />
        <Side
          title={t('molkky.conflict.phone')}
          match={base}
          view={ownView}
          steps={shared < base.length ? ownSteps : moves.map(({ events }) => events)}
        />
      </div>
      <button onClick={() => settle(match, [])}>
        {rich(losesNothing ? 'molkky.conflict.keep-same' : 'molkky.conflict.keep', SMALL)}
      </button>
      {mayOverrule && (
        <button onClick={() => once(() => overrule().finally(() => look().then(() => setUndoing(false))))}>
          {rich('molkky.conflict.overrule', SMALL)}
        </button>
      )}
      {additions.map(([label, actions]) => {
        const added = playAfter(stateOf(molkky, match), actions);
        const steps = added.map(({ events }) => events);
        return (
          added.length > 0 &&
          added.every(({ action }) => isHeld(action)) && (
            <button key={label} onClick={() => settle(match, added)}>
              {t(label)}
              <small>{linesOf(match, steps).join(' ')}</small>
            </button>
          )
        );
      })}
    </div>
  );
}

function linesOf({ players }: Match, steps: readonly Step[]): readonly string[] {
  return steps
    .flat()
    .map((event) => sayEvent(event, (seat) => playerName(players, seat)))
    .filter(Boolean);
}

interface SideProps {
  readonly title: string;
  readonly match: Match;
  readonly view: MolkkyView;
  /** Those since the two parted. */
  readonly steps: readonly Step[];
}

function Side({ title, match, view, steps }: SideProps): JSX.Element {
  return (
    <section class="card version" aria-label={title}>
      <h3>{title}</h3>
      {view.teams.map(({ seat, score, molkkout }) => (
        <p key={seat}>
          <bdi>{playerName(match.players, seat)}</bdi> <strong>{molkkout ?? score}</strong>
        </p>
      ))}
      <ol class="soft">
        {steps.length === 0 && <li>{t('molkky.conflict.no-throw')}</li>}
        {linesOf(match, steps).map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ol>
    </section>
  );
}
