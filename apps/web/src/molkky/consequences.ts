/** What a correction would change, in sentences. */
import type { NameOf } from '@tablelit/controls';
import type { MolkkyEvent, MolkkyTeamView, MolkkyTypes, MolkkyView, Result } from '@tablelit/core';
import type { History, Preview, Snapshot } from '@tablelit/protocol';
import { listOf } from '../shell/words.ts';
import { sayEvent } from './words.ts';

interface Consequences {
  readonly changes: readonly string[];
  /** What would no longer count, by the reason. */
  readonly lost: readonly string[];
}

function standingOf({ score, out, misses, wins }: MolkkyTeamView, { rules, teams }: MolkkyView): string {
  const notes = [
    ...(out ? ['out'] : misses > 0 ? [`${misses} missed`] : []),
    ...(rules.games > 1 && teams.length > 1 ? [`${wins} won`] : []),
  ];
  return notes.length > 0 ? `${score} (${notes.join(', ')})` : String(score);
}

function teamChanges(now: MolkkyView, then: MolkkyView, name: NameOf): readonly string[] {
  const seats = [...(now.teams.length > then.teams.length ? now : then).teams.keys()];
  return seats.flatMap((seat) => {
    const [before, after] = [now.teams[seat], then.teams[seat]];
    if (!before || !after)
      return after ? `${after.name} is back in the match.` : `${name(seat)} would not have joined.`;
    const figures = [
      ['', standingOf(before, now), standingOf(after, then)],
      ...(now.rules.games > 1 ? [[', in all', before.total, after.total]] : []),
      [', in the Mölkkout', before.molkkout ?? 'nothing', after.molkkout ?? 'nothing'],
    ];
    return figures.flatMap(([what, from, to]) => (from === to ? [] : `${name(seat)}${what}: from ${from} to ${to}.`));
  });
}

/** Who wins each game, and which of them nobody finishes. */
function gameChanges(now: readonly MolkkyEvent[], then: readonly MolkkyEvent[], name: NameOf): readonly string[] {
  const linesOf = (events: readonly MolkkyEvent[]) =>
    events
      .filter(({ type }) => ['gameWon', 'practised', 'cutShort', 'notCounted', 'molkkoutBegan'].includes(type))
      .map((event) => sayEvent(event, name));
  const isWon = (game: number) => then.some((event) => event.type === 'gameWon' && event.game === game);
  const reopened = now.flatMap((event) =>
    event.type === 'gameWon' && !isWon(event.game) ? `Nobody has then won game ${event.game}.` : [],
  );
  const known = linesOf(now);
  return [...linesOf(then).filter((text) => !known.includes(text)), ...reopened];
}

function lostTurns(now: readonly MolkkyEvent[], then: readonly MolkkyEvent[], name: NameOf): readonly string[] {
  const passes = (events: readonly MolkkyEvent[], seat: number) =>
    events.filter((event) => event.type === 'passedOver' && event.seat === seat).length;
  return [...new Set(then.flatMap((event) => (event.type === 'passedOver' ? event.seat : [])))].flatMap((seat) => {
    const turns = passes(then, seat) - passes(now, seat);
    return turns > 0 ? `${name(seat)} loses ${turns > 1 ? `${turns} turns` : 'a turn'} in which it did not throw.` : [];
  });
}

function resultChange(now: Result | null, then: Result | null, name: NameOf): readonly string[] {
  if (JSON.stringify(now) === JSON.stringify(then)) return [];
  if (!then) return [`The ${now?.ranking.flat().length === 1 ? 'practice' : 'match'} is no longer over.`];
  if (then.ranking.flat().length === 1) return ['The practice is then over.'];
  const [winners = [], earlier] = [then.ranking[0], now?.ranking[0]];
  if (winners.join() === earlier?.join())
    return [`The places are then ${then.ranking.map((place) => listOf(place.map(name))).join('; ')}.`];
  const outcome = `${listOf(winners.map(name))} then ${winners.length > 1 ? 'draw' : 'wins'} the match`;
  return [earlier ? `${outcome}, in place of ${listOf(earlier.map(name))}.` : `${outcome}.`];
}

/** Throws that were left out for the same reason are listed together. */
export function describeDropped(
  steps: readonly (readonly MolkkyEvent[] | undefined)[],
  reasons: readonly string[],
  naming: NameOf,
): readonly string[] {
  // A team whose joining was dropped has no seat to be named by.
  const joined = steps.flatMap((events) => events ?? []).filter((event) => event.type === 'joined');
  const name: NameOf = (seat) => joined.find((event) => event.seat === seat)?.name ?? naming(seat);
  const linesOf = (events: readonly MolkkyEvent[] = []) =>
    events.flatMap((event) => (['threw', 'joined', 'left'].includes(event.type) ? sayEvent(event, name) : []));
  return [...new Set(reasons)].map((reason) =>
    [
      ...steps.filter((_, index) => reasons[index] === reason).flatMap((events) => linesOf(events)),
      `Why: ${reason}`,
    ].join(' '),
  );
}

export function consequencesOf(
  { view, result }: Pick<Snapshot<MolkkyTypes>, 'view' | 'result'>,
  { steps }: Pick<History<MolkkyTypes>, 'steps'>,
  preview: Preview<MolkkyTypes>,
  naming: NameOf,
): Consequences {
  const name: NameOf = (seat) => (seat < view.teams.length ? naming(seat) : (preview.view.teams[seat]?.name ?? ''));
  const { restored } = preview;
  const events = steps.flat();
  return {
    changes: [
      ...teamChanges(view, preview.view, name),
      ...(view.rules.games > 1 ? gameChanges(events, preview.events, name) : []),
      ...lostTurns(events, preview.events, name),
      ...resultChange(result, preview.result, name),
      ...(restored > 0 ? [`Of what earlier corrections left out, ${restored} would count again.`] : []),
    ],
    lost: describeDropped(
      preview.dropped.map((index) => steps[index]),
      preview.reasons,
      name,
    ),
  };
}
