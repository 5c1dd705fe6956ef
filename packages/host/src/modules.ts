/** What a table and its pages need to know about a game module. The game is asked, and may throw at any question. */
import type { Game, Games } from '@tablelit/core';
import type { Controls, GameModule, ModuleSummary } from '@tablelit/protocol';

const PLAYER_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];
/** An option that a coin decides comes out the same with all of these once in 2,048 games. */
const SEEDS = [...Array(12).keys()];

export function screensAddress({ game }: GameModule): string {
  return `screens/${encodeURIComponent(game.id)}.js`;
}

/** What a table needs of its modules: the rules, and how long their moves take to show. */
export function rulesOf(modules: readonly GameModule[]): {
  readonly games: Games;
  readonly animations: Readonly<Record<string, NonNullable<Controls['animationMs']>>>;
} {
  return {
    games: Object.fromEntries(modules.map(({ game }) => [game.id, game])),
    animations: Object.fromEntries(
      modules.flatMap(({ game, controls }) => (controls?.animationMs ? [[game.id, controls.animationMs]] : [])),
    ),
  };
}

export function summarise(module: GameModule): ModuleSummary {
  const { game, controls, messages, hasBuiltInScreens } = module;
  // Trying a large game's options would hold up the first presses.
  const setups = hasBuiltInScreens ? [] : findSetups(game);
  return {
    id: game.id,
    title: module.title ?? game.id.replace(/[-_]+/g, ' ').replace(/^./, (letter) => letter.toUpperCase()),
    hasControls: controls !== undefined,
    layout: controls?.layout,
    messages,
    translations: module.translations && `translations/${game.id}/LANGUAGE.json`,
    setups,
    chanceOptions: hasBuiltInScreens ? [] : findChanceOptions(game, setups.at(-1)?.options),
    screens: module.screens ? screensAddress(module) : undefined,
  };
}

/** The answer as a list of one, copied as JSON so that any transport can carry it. A throw gives an empty list. */
function tryAsking<Value>(ask: () => Value): Value[] {
  try {
    return JSON.parse(JSON.stringify([ask()])) as Value[];
  } catch {
    return [];
  }
}

/** A game refuses a number of players by throwing, so that is no fault. */
function trySetup(game: Game, makeOptions: () => object | undefined): ModuleSummary['setups'] {
  return tryAsking(makeOptions).flatMap((options) =>
    options
      ? tryAsking(() => ({ options, seats: [...game.seats(game.setup(game.complete({ seed: 0, ...options })))] }))
      : [],
  );
}

function findSetups(game: Game): ModuleSummary['setups'] {
  const counted = PLAYER_COUNTS.flatMap((count) =>
    trySetup(game, () => game.forPlayers?.(count)).filter(({ seats }) => seats.length === count),
  );
  return counted.length > 0 ? counted : trySetup(game, () => game.example);
}

function findChanceOptions(game: Game, options: object | undefined): readonly string[] {
  const tries = SEEDS.flatMap((seed) =>
    tryAsking(() => ({ ...(game.complete({ seed, ...options }) as Record<string, unknown>) })),
  );
  return Object.keys(tries[0] ?? {}).filter((name) => new Set(tries.map((one) => JSON.stringify(one[name]))).size > 1);
}
