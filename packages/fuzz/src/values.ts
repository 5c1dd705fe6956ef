/** Small helpers for values of any kind: drawing them, copying them through JSON, and freezing them. */
import type { Random } from '@tablelit/core';

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

/** Of 31 bits, which is all that fast-check keeps. */
export function drawSeed(random: Random): number {
  return Math.floor(random() * 2 ** 31);
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** What JSON cannot hold comes back as something that it can. */
export function throughJson<Value>(value: Value, revive?: (key: string, part: unknown) => unknown): Value {
  const text = JSON.stringify([value], (_key, part: unknown) => (typeof part === 'bigint' ? String(part) : part));
  return (JSON.parse(text, revive) as [Value])[0];
}

/** A copy that throws when anything writes to it. */
export function frozen<Value>(value: Value): Value {
  return throughJson(value, (_key, part) => Object.freeze(part));
}

/** The path to the first part of a value that JSON would lose or change, like `view.hand`. */
export function findImpurity(value: unknown, path: string): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0) ? undefined : path;
  const isList = Array.isArray(value);
  if (!isList && (typeof value !== 'object' || Object.getPrototypeOf(value) !== Object.prototype)) return path;
  for (const [key, part] of isList ? value.entries() : Object.entries(value)) {
    const rest = findImpurity(part, '');
    if (rest !== undefined) return `${path}.${key}${rest}`;
  }
  return undefined;
}
