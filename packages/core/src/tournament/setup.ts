/** Reads the options, and makes the draw. */
import { checkKnown, parseFlag, parseInteger, parseSeed } from '../options.ts';
import { shuffle } from '../random.ts';
import { isObject, range } from '../values.ts';
import { drawFromPools, drawKnockout, drawPools } from './draw.ts';
import { isScore } from './matches.ts';
import { badOption } from './messages.ts';
import { callMatches } from './schedule.ts';
import type { TournamentOptions, TournamentState } from './types.ts';

export const MOST_ENTRANTS = 128;
export const MOST_COURTS = 64;
const OPTIONS = ['entrants', 'pools', 'advance', 'courts', 'third', 'walkover', 'seed'];

function parseAdvance(entrants: number, pools: number, given: unknown): number {
  if (pools === 0) {
    if (given === undefined || given === 0) return 0;
    throw badOption('advance', 'tournament.bad-options.no-pools');
  }
  const advance = parseInteger('advance', given ?? (pools > 1 ? 2 : 0), 0, Math.floor(entrants / pools));
  if (pools * advance === 1) throw badOption('advance', 'tournament.bad-options.advance');
  return advance;
}

export function setup(options: TournamentOptions): TournamentState {
  if (!isObject(options)) throw badOption('options', 'core.bad-options.object', { example: '{ "entrants": 8 }' });
  checkKnown('a tournament', options, OPTIONS);
  const entrants = parseInteger('entrants', options.entrants, 3, MOST_ENTRANTS);
  const pools = parseInteger('pools', options.pools ?? 1, 0, Math.floor(entrants / 2));
  const advance = parseAdvance(entrants, pools, options.advance);
  const courts = parseInteger('courts', options.courts ?? Math.floor(entrants / 2), 1, MOST_COURTS);
  const { walkover = { games: 1, points: 0 } } = options;
  if (!isScore(walkover))
    throw badOption('walkover', 'core.bad-options.object', { example: '{ "games": 1, "points": 50 }' });
  return callMatches({
    entrants,
    pools: drawPools(entrants, pools),
    bracket: pools === 0 ? drawKnockout(entrants) : drawFromPools(pools, advance),
    third: parseFlag('third', options.third ?? true),
    walkover: { games: walkover.games, points: walkover.points },
    lots: shuffle(range(MOST_ENTRANTS), parseSeed(options.seed)),
    courts: range(courts).map((court) => court + 1),
    onCourt: {},
    plays: {},
    withdrawn: [],
    cameOff: range(entrants).map(() => 0),
  });
}
