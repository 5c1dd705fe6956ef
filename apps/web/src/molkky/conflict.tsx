/** Throws waited on this phone, and the table did not take them. This shows both sides, and asks which stands. */
import {
  molkky,
  type MolkkyAction,
  type MolkkyEvent,
  type MolkkyState,
  type MolkkyTypes,
  type MolkkyView,
} from '@tablelit/core';
import { playerName, type History, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ConflictProps } from '../screens.ts';
import { say } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call, commandId } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { movesOf, stateOf, type Move } from '../table/foresee.ts';
import { replaceWaiting, sendWaiting } from '../table/outbox.ts';
import { sayEvent } from './words.ts';
import './conflict.css';

type Match = Snapshot<MolkkyTypes>;
type Step = readonly MolkkyEvent[];

interface AtTable {
  readonly match: Match;
  readonly steps: readonly Step[];
}

async function lookAt(id: string): Promise<AtTable> {
  const match = (await call('GET /games/:id', { id })) as Match;
  const { steps, revision } = (await call('GET /games/:id/history', { id })) as History<MolkkyTypes>;
  return revision === match.revision ? { match, steps } : lookAt(id);
}

function isSameThrow(one: Step | undefined, other: Step | undefined): boolean {
  const [a, b] = [one, other].map((step) => step?.find((event) => event.type === 'threw'));
  return a !== undefined && a.seat === b?.seat && a.points === b.points && a.foul === b.foul;
}

/** The same throws, each by whoever is on turn then. There are none if the match has no room for them all. */
function playedAfter(start: MolkkyState, moves: readonly Move<MolkkyTypes>[]): readonly Move<MolkkyTypes>[] {
  const played: Move<MolkkyTypes>[] = [];
  for (const move of moves) {
    const state = played.at(-1)?.state ?? start;
    const action: MolkkyAction = { ...move.action, seat: molkky.view(state).turn ?? -1 };
    const outcome = molkky.apply(state, action);
    if (!outcome.ok) return [];
    played.push({ ...move, action, ...outcome });
  }
  return played;
}

export function Conflict({ waiting, close }: ConflictProps): JSX.Element {
  const base = waiting.base as Match;
  const { id } = base;
  const { access, state: reach } = useTable();
  const [table, setTable] = useState<AtTable>();
  const [problem, setProblem] = useState<string>();
  const once = useOnce();
  const look = () => lookAt(id).then(setTable, (error: unknown) => setProblem((error as Error).message));
  useEffect(() => void look(), [waiting.refusal, reach]);

  const moves = movesOf(molkky, waiting) as readonly Move<MolkkyTypes>[];
  const viewAfter = (some: typeof moves) => some.map(({ state }) => molkky.view(state)).at(-1);
  const settle = (match: Match, kept: typeof moves) => {
    replaceWaiting(
      match,
      kept.map(({ action }) => ({ action })),
    );
    close();
  };
  const mine = (
    <Side
      title="On this phone"
      match={base}
      view={viewAfter(moves) ?? base.view}
      steps={moves.map(({ events }) => events)}
    />
  );

  if (!table || waiting.refusal?.code !== 'stale') {
    const reason = waiting.refusal?.code === 'stale' ? problem : say(waiting.refusal ?? '');
    return (
      <div class="stack" data-question={reason}>
        {reason && <p class="problem">{reason}</p>}
        {mine}
        {reason && (
          <div class="row">
            <button class="primary" onClick={() => once(() => sendWaiting(id).then(look))}>
              Try again
            </button>
            <button onClick={() => settle(base, [])}>Discard these throws</button>
          </div>
        )}
      </div>
    );
  }

  const { match } = table;
  const theirs = table.steps.slice(base.length);
  const alike = [...moves, undefined].findIndex((move, index) => !isSameThrow(move?.events, theirs[index]));
  // A throw that was sent is the table's, even if it has been corrected there since.
  const lacking = moves.slice(alike).filter(({ isSent }) => !isSent);
  const added = playedAfter(stateOf(molkky, match), lacking);
  const mayUndo = access.role === 'host' || match.undoBy !== 'host';

  async function overrule(): Promise<void> {
    let now = match;
    try {
      for (; now.length > base.length + alike; now = (await call('GET /games/:id', { id })) as Match)
        await call('POST /games/:id/commands', { id, body: { id: commandId(), revision: now.revision, undo: true } });
    } catch (error) {
      await look();
      throw error;
    }
    const kept = playedAfter(stateOf(molkky, now), moves.slice(alike));
    if (kept.length === moves.length - alike) settle(now, kept);
    else await look();
  }

  return (
    <div class="stack" data-question={`${match.revision} ${moves.length}`}>
      <p>The match moved on at the table while these throws waited. Which is right?</p>
      <div class="versions">
        <Side title="At the table" match={match} view={match.view} steps={theirs} />
        {mine}
      </div>
      <button onClick={() => settle(match, [])}>
        Keep the table's{' '}
        <small>{lacking.length > 0 ? "and discard this phone's throws" : "It has this phone's throws already."}</small>
      </button>
      {alike < theirs.length && mayUndo && (
        <button onClick={() => once(overrule)}>
          Use this phone's <small>and undo the table's other throws</small>
        </button>
      )}
      {added.length > 0 && (
        <button onClick={() => settle(match, added)}>
          {alike > 0 ? 'Add the throws that the table lacks' : "Add this phone's after the table's"}
          <small>
            {linesOf(
              match,
              added.map(({ events }) => events),
            ).join(' ')}
          </small>
        </button>
      )}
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
        {steps.length === 0 && <li>No new throw, but something was corrected or undone.</li>}
        {linesOf(match, steps).map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ol>
    </section>
  );
}
