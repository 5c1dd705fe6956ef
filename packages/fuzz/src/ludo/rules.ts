/** When each rule of docs/reference/ludo-rules.md comes into play. */
import { ludoPath, type LudoEvent, type LudoState, type LudoTypes } from '@tablelit/core/ludo';
import { signsOf } from '../subject-tools.ts';
import type { Sightings, Step } from '../subject.ts';
import { areAllies, isSafe, squareOf } from './invariants.ts';
import { GARAGE } from './options.ts';

type Moved = Extract<LudoEvent, { type: 'moved' }>;

const { refused, saw } = signsOf<LudoTypes>();
const rulesOf = ({ before }: Step<LudoTypes>) => before.terms.rules;
const rollsAgain = ({ before, after }: Step<LudoTypes>) => after.turn === before.turn && after.roll === null;
const thirdSix = (rule: string, least: number) =>
  saw('thirdSix', ({ returned }, step) => rulesOf(step).thirdSix === rule && returned.length >= least);

/** The owner of each token on the square of the ring that a seat reaches at a place. */
function ownersAt(state: LudoState, seat: number, place: number): readonly number[] {
  const square = squareOf(state, seat, place);
  if (square === undefined) return [];
  return state.tokens.flatMap((places, owner) =>
    places.filter((at) => squareOf(state, owner, at) === square).map(() => owner),
  );
}

const landsOn = (test: (owner: number, move: Moved, state: LudoState) => boolean) =>
  saw('moved', (move, { before }) => ownersAt(before, move.seat, move.to).some((owner) => test(owner, move, before)));

const passes = (test: (owners: readonly number[], seat: number, state: LudoState) => boolean) =>
  saw('moved', (move, { before }) =>
    ludoPath(move)
      .slice(0, -1)
      .some((place) => test(ownersAt(before, move.seat, place), move.seat, before)),
  );

export const rules: Sightings<LudoTypes> = {
  'Only the player on turn acts': refused('not-your-turn'),
  'A turn begins with a roll': refused('must-roll'),
  'A token enters only on a six': refused('needs-six'),
  'A token enters onto its entry square': saw('moved', ({ from }) => from === GARAGE),
  'Entering is optional': saw('moved', ({ seat, from }, { before }) =>
    before.roll?.movable.some((token) => from !== GARAGE && before.tokens[seat]?.[token] === GARAGE),
  ),
  'A token advances by the die': saw('moved', ({ from, to, die }) => from !== GARAGE && to === from + die),
  'A roll with a move must be played': refused('must-move'),
  'A roll with no move is lost': saw('noMove'),
  'A six rolls again': saw('moved', ({ die }, step) => die === 6 && rollsAgain(step)),
  'Three sixes cost nothing': ({ after }) => after.run?.sixes === 3,
  'Turns go in rising seat order': ({ before, after }) => after.turn !== null && after.turn !== before.turn,
  'Nobody lands on their own token': refused('own-token'),
  'Any token may be passed': passes((owners) => owners.length > 0),
  'A token in the lane may move on': saw('moved', ({ from }, { before }) => from >= before.terms.board.laneStart),
  'No token overshoots the lane': refused('overshoots'),
  'Landing on an opponent captures it': saw('captured'),
  'The entry square is no shelter': saw('captured', ({ from }) => from === 0),
  'A shared home takes every token': saw(
    'moved',
    ({ seat, from, to }, { before }) =>
      to !== from && to === before.terms.board.home && before.tokens[seat]?.includes(to),
  ),
  'A seat with every token home has finished, with no further roll': saw(
    'finished',
    (_, { before }) => before.roll?.die === 6,
  ),
  'The others play on for places': saw('finished', (_, { after }) => after.turn !== null),
  'The game ends when one side is left': saw('gameOver'),

  'A short game has fewer tokens': saw('gameOver', (_, step) => rulesOf(step).tokenCount < 4),
  'One token may start out': ({ before: { terms, tokens } }) =>
    terms.rules.startOut &&
    terms.seats.every((seat) => tokens[seat]?.every((place, token) => place === (token === 0 ? 0 : GARAGE))),
  'A six may have to bring a token out': refused('must-enter'),
  'The entry square may have to be cleared': refused('must-clear'),
  'A capture may be compulsory': refused('must-capture'),
  'Three tries are given while only a six would help': ({ after }) => after.run?.tries === 2,
  'A capture may roll again': saw('captured', (_, step) => step.before.roll?.die !== 6 && rollsAgain(step)),
  'A token home may roll again': saw(
    'moved',
    ({ die, to }, step) => die !== 6 && to >= step.before.terms.board.home && rollsAgain(step),
  ),
  'A third six may be void': thirdSix('void', 0),
  'A third six may undo the turn': thirdSix('undo', 1),
  'A third six may send the last token back': thirdSix('sendBack', 1),
  'Only sixes in a row count': ({ before, after }) => before.run?.sixes === 2 && after.run?.sixes === 0,
  'Tokens may stack': landsOn((owner, { seat, from, to }) => owner === seat && from !== to),
  'A stack cannot be landed on': refused('stack'),
  'A safe stack may be passed': passes(
    (owners, seat, { terms }) => terms.rules.stacks === 'safe' && owners.length > 1 && !owners.includes(seat),
  ),
  'A block stops opponents': refused('blocked', (step) => rulesOf(step).stacks === 'block'),
  'A block lets its owner pass': passes(
    (owners, seat, { terms }) => terms.rules.stacks === 'block' && owners.filter((owner) => owner === seat).length > 1,
  ),
  'A wall stops its owner too': refused('blocked', ({ before, action }) => {
    const own = before.tokens[action.seat] ?? [];
    const from = action.type === 'move' ? (own[action.token] ?? GARAGE) : GARAGE;
    const isAhead = (place: number) => place > from && place < from + (before.roll?.die ?? 0);
    return (
      before.terms.rules.stacks === 'wall' && own.some((place, token) => isAhead(place) && own.indexOf(place) < token)
    );
  }),
  'With safe home, an opponent on their entry square cannot be landed on': refused('safe-home'),
  'Opponents share a safe square': landsOn(
    (owner, { seat, to }, state) => !areAllies(state, seat, owner) && isSafe(state, to),
  ),
  'Jumping in the lane may be forbidden': refused('no-jumping'),
  'A token may bounce back from the end': saw('moved', ({ from, to, die }) => from !== GARAGE && to < from + die),
  'A changed rule holds at once, even for a waiting roll': saw(
    'rulesChanged',
    (_, { before, after }) => before.roll?.movable.length !== after.roll?.movable.length,
  ),
  'A rule cannot change while the tokens contradict it': refused(
    'rules-do-not-fit',
    (step) => step.action.type === 'setRules' && step.action.rules.tokenCount === rulesOf(step).tokenCount,
  ),

  "A partner's token counts as your own when you land": landsOn(
    (owner, { seat }, state) => owner !== seat && areAllies(state, seat, owner),
  ),
  'Partners may be allowed to capture each other': saw(
    'captured',
    ({ seat, victim }, { before: { terms } }) => terms.sides[seat] === terms.sides[victim],
  ),
  'Partners win together, once all their tokens are home': ({ events }) =>
    events.filter(({ type }) => type === 'finished').length > 1,
};
