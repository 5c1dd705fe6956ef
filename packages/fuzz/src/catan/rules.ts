/** When each rule of docs/reference/catan-rules.md comes into play. */
import { catanResources, type CatanAward, type CatanState, type CatanTypes } from '@tablelit/core/catan';
import { signsOf } from '../subject-tools.ts';
import type { Sightings, Step } from '../subject.ts';
import { pointsOf, sum } from './invariants.ts';
import { islandOf } from './island.ts';

type CatanStep = Step<CatanTypes>;

const { refused, saw } = signsOf<CatanTypes>();
const was = (type: CatanStep['action']['type']) => (step: CatanStep) => step.action.type === type;
const onTabletop = ({ before }: CatanStep) => before.terms.mode === 'tabletop';
const countsFor = (award: CatanAward, { knights, pieces }: CatanState) =>
  award === 'largestArmy' ? knights : pieces.estates.map(({ roadLength }) => roadLength);
const awarded = (wanted: CatanAward) => saw('awardChanged', ({ award, seat }) => award === wanted && seat !== null);

function keptInTie(award: CatanAward): (step: CatanStep) => boolean {
  return ({ after }) => {
    const [holder, counts] = [after[award], countsFor(award, after)];
    return holder !== null && counts.some((count, seat) => seat !== holder && count === counts[holder]);
  };
}

/** Whether a seat's roads close a ring, as they must if they touch no more corners than they number. */
function hasRing(state: CatanState, seat: number): boolean {
  const roads = state.pieces.estates[seat]?.roads ?? [];
  return roads.length > 0 && new Set(roads.flatMap((road) => islandOf(state).ends[road])).size <= roads.length;
}

export const rules: Sightings<CatanTypes> = {
  'Only the player on turn builds, rolls and ends the turn': refused('not-your-turn'),
  'Placement goes once around the table and back': saw(
    'turnBegan',
    (_, { before, after }) => before.phase === 'placeRoad' && after.placed === 2 * after.hands.length,
  ),
  'A starting road touches the settlement just placed': refused(
    'not-connected',
    ({ before }) => before.phase === 'placeRoad',
  ),
  "The second settlement yields its tiles' cards": saw('startingCards'),
  'Placement ends early when no corner is left': saw(
    'turnBegan',
    (_, { before, after }) => before.phase === 'placeRoad' && after.placed < 2 * after.hands.length,
  ),
  'A turn has one roll, before any building or trading': refused(
    'wrong-phase',
    (step) => was('roll')(step) && step.before.dice,
  ),
  'Turns go in rising seat order': saw('turnBegan', (_, step) => was('endTurn')(step)),
  'With five or six, the third player to the left takes a paired turn': saw('turnBegan', ({ paired }) => paired),
  'A paired turn has no roll and no trade with players': refused('paired-turn'),

  'A roll pays one card for a settlement and two for a city': saw('rolled', ({ payouts }, { before }) =>
    payouts.some(({ seat, count }) => count > 1 && before.pieces.estates[seat]?.cities.length),
  ),
  "The robber's tile pays nothing": saw('rolled', ({ blocked }) => blocked.length > 0),
  'A numbered port pays those who have built on it': saw(
    'rolled',
    ({ dice, payouts }, { before }) =>
      payouts.length > 0 && before.terms.board.tiles.every(({ number }) => number !== sum(dice)),
  ),
  'A bank short of a resource pays it to nobody': saw('rolled', ({ short, payouts }) =>
    short.some((kind) => payouts.every(({ resource }) => resource !== kind)),
  ),
  'A lone claimant on a short bank gets the rest': saw('rolled', ({ short, payouts }) =>
    payouts.some(({ resource }) => short.includes(resource)),
  ),

  'On a 7, a hand over the limit discards half, rounded down, once': saw(
    'rolled',
    (_, { after }) => after.phase === 'discard',
  ),
  'Discards go in any order, one card or several at a time': saw(
    'discarded',
    ({ count, seat }, { before }) => count > 1 && seat !== before.turn,
  ),
  'The robber must move, and may go to the desert': refused('robber-must-move'),
  'The robber steals one card from a neighbour who has any': saw('stole'),
  'A friendly robber spares players who show fewer than three points': refused('friendly-robber'),

  'Building costs cards, which go to the bank': saw(
    'built',
    (_, { before, after }) => sum(after.bank) > sum(before.bank),
  ),
  'A place holds one piece': refused('occupied'),
  'Settlements keep a corner between them': refused('too-close'),
  "A settlement needs a road of its owner's": refused('not-connected', was('buildSettlement')),
  "A road joins a road or building of its owner's": refused(
    'not-connected',
    (step) => was('buildRoad')(step) && step.before.phase === 'build',
  ),
  "No road goes onward through an opponent's building, but one already beyond it may be extended": refused('blocked'),
  "A city replaces a settlement of its owner's, and frees it": saw('built', ({ piece }) => piece === 'city'),
  'A player has 15 roads': refused('no-pieces', (step) => was('buildRoad')(step) && step.before.terms.rules.checks),
  'A player has 5 settlements': refused('no-pieces', was('buildSettlement')),
  'A player has 4 cities': refused('no-pieces', was('buildCity')),

  'A development card comes from what is left of the deck, and never returns': refused('bad-draw', was('buyCard')),
  'One development card is played a turn': refused('one-card-a-turn'),
  'A card is not played in the turn that it was bought': refused('card-too-new'),
  'A card may be played before the roll, which is then still due': saw(
    'playedCard',
    (_, { before }) => before.phase === 'roll',
  ),
  'A knight moves the robber, and causes no discard': saw('playedCard', ({ card }) => card === 'knight'),
  'Road Building gives two free roads, or one if pieces or places run out': ({ before, after }) =>
    before.freeRoads === 2 && after.freeRoads === 0 && after.phase !== 'over',
  'Road Building with no road to build is refused, and the card is kept': refused('nowhere-to-build'),
  'Year of Plenty takes two cards from the bank, or its last one': saw('tookFromBank'),
  'Monopoly takes every card of one resource from the others': saw('monopolised', ({ taken }) => sum(taken) > 0),

  "The bank trades at 4 to 1, 3 at a general port, and 2 at that resource's port": saw(
    'tradedWithBank',
    ({ rate }) => rate === 2,
  ),
  'No gifts': refused('gift'),
  'No like for like': refused('like-for-like'),
  'Nobody offers or accepts what they do not hold': refused('not-enough-cards', was('acceptTrade')),
  'Every deal includes the player on turn': saw('offered', ({ seat }, { before }) => seat !== before.turn),
  'Accepting an offer made to one player completes the trade': saw('traded', (_, step) => was('acceptTrade')(step)),
  'An offer to everyone is confirmed with one of those who accepted': saw('traded', (_, step) =>
    was('confirmTrade')(step),
  ),
  'Declining is final, and an offer that all decline is closed': saw(
    'declined',
    (_, { before, after }) => after.offers.length < before.offers.length,
  ),
  'A counter-offer declines the offer, and goes to its maker': saw('offered', ({ counters }) => counters !== null),
  'Only its maker withdraws an offer': refused('not-your-offer', was('withdrawTrade')),
  'A player has at most four offers open': refused('too-many-offers'),
  'A promise lapses when its maker parts with that resource, a card is played, or the turn ends': saw(
    'built',
    (_, { before, after }) => after.phase === 'build' && after.offers.length < before.offers.length,
  ),

  'A route uses each road once, and may revisit a corner': saw('built', ({ seat }, { after }) => hasRing(after, seat)),
  "A route may end at an opponent's building, but not pass it": saw(
    'built',
    (_, { before, after }) => sum(countsFor('longestRoad', after)) < sum(countsFor('longestRoad', before)),
  ),
  'Longest Road goes to a lone leader with at least 5': awarded('longestRoad'),
  'A holder of Longest Road who ties for the lead keeps it': keptInTie('longestRoad'),
  'Largest Army goes to a lone leader with at least 3': awarded('largestArmy'),
  'A holder of Largest Army who ties for the lead keeps it': keptInTie('largestArmy'),
  'If others tie for the lead, nobody holds the award': saw(
    'awardChanged',
    ({ award, seat }, { after }) =>
      seat === null && Math.max(...countsFor(award, after)) >= (award === 'longestRoad' ? 5 : 3),
  ),
  'A settlement or point card is 1 point, and a city or award 2': saw(
    'gameOver',
    ({ winner }, { after }) => winner !== null && after.longestRoad === winner && after.developments[winner]?.[1],
  ),
  'The player on turn wins at once, even with a point card just bought': saw('gameOver', (_, step) =>
    was('buyCard')(step),
  ),
  'Nobody wins off turn': ({ after }) =>
    after.phase !== 'over' && after.terms.seats.some((seat) => pointsOf(after, seat) >= after.terms.rules.pointsToWin),
  'When nobody can ever score again, the game ends and points decide': saw('gameOver', ({ winner }) => winner === null),

  'On a tabletop, building is free and the roll may go untold': saw(
    'built',
    (_, { before }) => before.phase === 'roll',
  ),
  "Each mode refuses the other's actions": refused('wrong-mode'),
  'On a tabletop, a roll says who collects what, with no bank to run short': saw(
    'rolled',
    ({ payouts }, step) => onTabletop(step) && payouts.length > 0,
  ),
  'On a tabletop, the robber may move at any point of a turn': saw(
    'robberMoved',
    (_, { before }) => before.phase !== 'robber',
  ),
  'A piece can be taken off again by its owner': saw('removed'),
  'A starting settlement that was taken off needs no road': saw(
    'built',
    ({ piece, seat }, { before: { terms, phase, pieces } }) =>
      piece === 'settlement' &&
      terms.rules.checks &&
      phase !== 'placeSettlement' &&
      pieces.cornerOwners.filter((owner) => owner === seat).length < 2 &&
      terms.mode === 'tabletop',
  ),
  'Players enter their knights and point cards, on turn or off': saw(
    'knightsSet',
    ({ seat }, { before }) => seat !== before.turn,
  ),
  'Without checks there are no placement rounds, and any empty place will do': saw(
    'built',
    (_, { before }) => !before.terms.rules.checks,
  ),
  'A seat is reminded of what it drew, stole or lost until it ends a turn': saw('turnBegan', (_, { after }) =>
    after.terms.seats.some((seat) => after.secrets?.[seat]?.length),
  ),
  'A refusal tells nothing of the bank that the view does not': refused('bank-empty'),
  "A trade that brings one of the bank's piles into view is binding": saw(
    'tradedWithBank',
    ({ get }, { after }) => after.bank[catanResources.indexOf(get)] === 3,
  ),
};
