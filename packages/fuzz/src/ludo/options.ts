import { ludo, ludoBoards, type LudoBoard, type LudoOptions, type LudoRules } from '@tablelit/core/ludo';
import fc from 'fast-check';
import { between, PLAIN, starts } from '../subject-tools.ts';

export const GARAGE = -1;
const sometimes = between(0, 2).map((draw) => draw === 2);

export const everyRule: fc.Arbitrary<LudoRules> = fc
  .record<LudoRules>(
    {
      tokenCount: fc.constantFrom(4, 4, 4, 3, 2, 1),
      startOut: sometimes,
      mustEnter: sometimes,
      mustClear: sometimes,
      mustCapture: sometimes,
      threeTries: sometimes,
      rollAfterCapture: sometimes,
      rollAfterHome: sometimes,
      thirdSix: fc.constantFrom('free', 'void', 'undo', 'sendBack'),
      stacks: fc.constantFrom('none', 'none', 'safe', 'block', 'wall'),
      safeHome: sometimes,
      safeSquares: sometimes,
      jumpInLane: sometimes.map((isOff) => !isOff),
      bounce: sometimes,
      capturePartners: sometimes,
    },
    PLAIN,
  )
  .map((rules) => ({ ...rules, safeHome: rules.safeHome && !rules.safeSquares }));

function teamsFor(seats: readonly number[]): fc.Arbitrary<number[][]> {
  const cuts = between(1, seats.length - 1).map((cut) => [seats.slice(0, cut), seats.slice(cut)]);
  const onePair: number[][] = seats.length > 2 ? [seats.slice(0, 2)] : [];
  return fc.oneof(fc.constant<number[][]>([]), cuts, fc.constant(onePair));
}

/** Any preset, on any board, as it comes or under any house rules. */
export const freshGames: fc.Arbitrary<LudoOptions> = fc
  .constantFrom(...Object.values(ludoBoards))
  .chain((board) => fc.tuple(fc.constant(board), fc.shuffledSubarray([...Array(board.seats).keys()], { minLength: 2 })))
  .chain(([board, seats]) =>
    fc.record(
      {
        seats: fc.constant(seats),
        seed: fc.nat(),
        preset: fc.constantFrom('embedded', 'classic', 'indian', 'mensch'),
        board: fc.constant(board.name),
        rules: fc.oneof(fc.constant({}), { weight: 4, arbitrary: everyRule }),
        teams: teamsFor(seats),
      },
      PLAIN,
    ),
  );

/** Tokens crowd around the entry squares, the lanes and each other, where the rules meet. */
function placesOn({ seats, ring, laneStart, laneEnd, home }: LudoBoard): fc.Arbitrary<number[]> {
  const nearEntry = fc.tuple(between(0, seats - 1), between(-6, 2));
  const place = fc.oneof(
    fc.constantFrom(GARAGE, 0),
    { weight: 2, arbitrary: nearEntry.map(([sector, offset]) => Math.max(0, (ring / seats) * sector + offset)) },
    between(0, laneStart - 1),
    between(laneStart - 3, laneEnd),
  );
  const atHome = [0, 1, 2].map((token) => Math.max(home, laneEnd - token));
  return fc.oneof(
    { weight: 3, arbitrary: fc.tuple(place, place, place, place) },
    {
      weight: 2,
      arbitrary: fc.tuple(place, place, between(1, 5)).map(([pair, other, gap]) => [pair, pair, other, pair - gap]),
    },
    between(home - 6, home - 1).map((last) => [last, ...atHome]),
    between(0, 3).map((count) => [GARAGE, ...atHome.slice(0, count), GARAGE, GARAGE, GARAGE]),
  );
}

/** Puts each token on its drawn place, unless `setup` would refuse that, or it would take its seat out of the game. */
function settle(game: LudoOptions, drawn: readonly (readonly number[])[]): LudoOptions {
  const { board, rules } = ludo.view(ludo.setup(game));
  const waiting = Array<number>(rules.tokenCount).fill(GARAGE);
  let options: LudoOptions = { ...game, tokens: {} };
  for (const seat of game.seats.filter((one) => !game.finished?.includes(one))) {
    for (const token of waiting.keys()) {
      const places = (options.tokens?.[seat] ?? waiting).with(token, drawn[seat]?.[token] ?? GARAGE);
      const placed = { ...options, tokens: { ...options.tokens, [seat]: places } };
      if (places.some((place) => place < board.home) && starts(ludo, placed)) options = placed;
    }
  }
  return options;
}

/** Options for a game in full swing. */
export const ludoPositions: fc.Arbitrary<LudoOptions> = freshGames.chain((game) => {
  const drawn = fc.array(placesOn(ludoBoards[game.board ?? 'embedded']), { minLength: 6, maxLength: 6 });
  return fc.tuple(drawn, fc.nat(5)).map(([places, placed]) => {
    const late = { ...game, finished: game.seats.slice(0, placed) };
    return settle(starts(ludo, late) ? late : game, places);
  });
});
