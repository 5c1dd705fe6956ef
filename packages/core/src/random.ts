import type { Random } from './game.ts';

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: every bit of the input moves about half of the output's. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

/** A repeatable stream of numbers in [0, 1), for tests, bots and shuffles. Not for secrets. */
export function createRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) throw new RangeError('A seed must be a whole number.');
  let counter = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)));
  return () => {
    counter = (counter + GOLDEN_RATIO) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)]!;
}

export function rollDie(random: Random): number {
  return 1 + Math.floor(random() * 6);
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(random() * left.length), 1)[0]!);
}
