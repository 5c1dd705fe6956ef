/** What a correction would change, in sentences. */
import type { NameOf } from '@tablelit/controls';
import type { MolkkyEvent, MolkkyTeamView, MolkkyTypes, MolkkyView, Result, Text } from '@tablelit/core';
import { nameText, type History, type Preview, type Snapshot } from '@tablelit/protocol';
import { listOf, say, t } from '../shell/say.ts';
import { logLine, sayEvent } from './words.ts';

interface Consequences {
  readonly changes: readonly string[];
  /** What would no longer count, by the reason. */
  readonly lost: readonly string[];
}

function standingOf({ score, out, misses, wins }: MolkkyTeamView, { rules, teams }: MolkkyView): string {
  const notes = [
    ...(out ? [t('molkky.note.out')] : misses > 0 ? [t('molkky.note.missed', { count: misses })] : []),
    ...(rules.games > 1 && teams.length > 1 ? [t('molkky.note.won', { count: wins })] : []),
  ];
  return notes.length > 0 ? `${score} (${notes.join(', ')})` : String(score);
}

function teamChanges(now: MolkkyView, then: MolkkyView, name: NameOf): readonly string[] {
  const seats = [...(now.teams.length > then.teams.length ? now : then).teams.keys()];
  return seats.flatMap((seat) => {
    const [before, after] = [now.teams[seat], then.teams[seat]];
    if (!after) return t('molkky.change.not-joined', { name: name(seat) });
    if (!before) return t('molkky.change.back', { name: nameText(after.name) });
    const figures = [
      ['molkky.change.score', standingOf(before, now), standingOf(after, then)],
      ...(now.rules.games > 1 ? [['molkky.change.total', before.total, after.total] as const] : []),
      ['molkky.change.molkkout', String(before.molkkout ?? 'none'), String(after.molkkout ?? 'none')],
    ] as const;
    return figures.flatMap(([key, from, to]) => (from === to ? [] : t(key, { name: name(seat), from, to })));
  });
}

/** Who wins each game, and which of them nobody finishes. */
function gameChanges(now: readonly MolkkyEvent[], then: readonly MolkkyEvent[], name: NameOf): readonly string[] {
  const linesOf = (events: readonly MolkkyEvent[]) =>
    events
      .filter(({ type }) => ['gameWon', 'practised', 'cutShort', 'notCounted', 'molkkoutBegan'].includes(type))
      .map((event) => logLine(event, name)?.text ?? '');
  const isWon = (game: number) => then.some((event) => event.type === 'gameWon' && event.game === game);
  const reopened = now.flatMap((event) =>
    event.type === 'gameWon' && !isWon(event.game) ? t('molkky.change.not-won', { game: event.game }) : [],
  );
  const known = linesOf(now).map((text) => JSON.stringify(text));
  return [
    ...linesOf(then)
      .filter((text) => !known.includes(JSON.stringify(text)))
      .map(say),
    ...reopened,
  ];
}

function lostTurns(now: readonly MolkkyEvent[], then: readonly MolkkyEvent[], name: NameOf): readonly string[] {
  const passes = (events: readonly MolkkyEvent[], seat: number) =>
    events.filter((event) => event.type === 'passedOver' && event.seat === seat).length;
  return [...new Set(then.flatMap((event) => (event.type === 'passedOver' ? event.seat : [])))].flatMap((seat) => {
    const turns = passes(then, seat) - passes(now, seat);
    return turns > 0 ? t('molkky.change.lost-turns', { name: name(seat), count: turns }) : [];
  });
}

function resultChange(now: Result | null, then: Result | null, name: NameOf): readonly string[] {
  if (JSON.stringify(now) === JSON.stringify(then)) return [];
  if (!then)
    return [t(now?.ranking.flat().length === 1 ? 'molkky.change.practice-goes-on' : 'molkky.change.match-goes-on')];
  if (then.ranking.flat().length === 1) return [t('molkky.change.practice-over')];
  const [winners = [], earlier] = [then.ranking[0], now?.ranking[0]];
  if (winners.join() === earlier?.join()) {
    const places = then.ranking.map((place) => listOf(place.map(name).map(say))).join('; ');
    return [t('molkky.change.places', { places })];
  }
  const [names, count] = [winners.map(name), winners.length];
  return [
    earlier
      ? t('molkky.change.other-winner', { names, count, earlier: earlier.map(name) })
      : t('molkky.change.winner', { names, count }),
  ];
}

/** Throws that were left out for the same reason are listed together. */
export function describeDropped(
  steps: readonly (readonly MolkkyEvent[] | undefined)[],
  refusals: readonly Text[],
  naming: NameOf,
): readonly string[] {
  // A team whose joining was dropped has no seat to be named by.
  const joined = steps.flatMap((events) => events ?? []).filter((event) => event.type === 'joined');
  const name: NameOf = (seat) => joined.find((event) => event.seat === seat)?.name ?? naming(seat);
  const linesOf = (events: readonly MolkkyEvent[] = []) =>
    events.flatMap((event) => (['threw', 'joined', 'left'].includes(event.type) ? sayEvent(event, name) : []));
  const reasons = refusals.map(say);
  return [...new Set(reasons)].map((reason) =>
    [
      ...steps.filter((_, index) => reasons[index] === reason).flatMap((events) => linesOf(events)),
      t('molkky.change.why', { reason }),
    ].join(' '),
  );
}

export function consequencesOf(
  { view, result }: Pick<Snapshot<MolkkyTypes>, 'view' | 'result'>,
  { steps }: Pick<History<MolkkyTypes>, 'steps'>,
  preview: Preview<MolkkyTypes>,
  naming: NameOf,
): Consequences {
  const name: NameOf = (seat) =>
    seat < view.teams.length ? naming(seat) : nameText(preview.view.teams[seat]?.name ?? '');
  const { restored } = preview;
  const events = steps.flat();
  return {
    changes: [
      ...teamChanges(view, preview.view, name),
      ...(view.rules.games > 1 ? gameChanges(events, preview.events, name) : []),
      ...lostTurns(events, preview.events, name),
      ...resultChange(result, preview.result, name),
      ...(restored > 0 ? [t('molkky.change.restored', { count: restored })] : []),
    ],
    lost: describeDropped(
      preview.dropped.map((index) => steps[index]),
      preview.refusals,
      name,
    ),
  };
}
