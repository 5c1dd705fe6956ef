/** Checks for values that come from outside, and helpers for lists. */

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isIntegerIn(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

/** A list of whole numbers in a range, with no holes. */
export function isListIn(value: unknown, least: number, most: number): value is readonly number[] {
  return isList(value) && [...value].every((item) => isIntegerIn(item, least, most));
}

export function isOneOf<Item>(value: unknown, items: readonly Item[]): value is Item {
  return items.includes(value as Item);
}

export function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}

export function unknownKey(value: object, known: readonly string[]): string | undefined {
  return Object.keys(value).find((key) => !known.includes(key));
}

/** The actions or events of one type. */
export function ofType<Item extends { readonly type: string }, Type extends Item['type']>(
  items: readonly Item[],
  type: Type,
): readonly Extract<Item, { type: Type }>[] {
  return items.filter((item): item is Extract<Item, { type: Type }> => item.type === type);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * From 0 up to a count. Make a state's lists with `Array.from(range(count), …)`: V8 marks those from `map` or from
 * `Array.from({ length })` as having holes, which slows every function that reads them.
 */
export function range(count: number): number[] {
  const numbers = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

/** Every set of the numbers below a count, by its bits. Looking one up spares the making of a list. */
export function subsets(count: number): readonly (readonly number[])[] {
  return Array.from(range(2 ** count), (bits) => range(count).filter((member) => bits & (1 << member)));
}

/** `indexOf` for a few whole numbers, among which a loop is much quicker than a call. */
export function indexIn(numbers: readonly number[], number: number): number {
  for (let index = 0; index < numbers.length; index++) if (numbers[index] === number) return index;
  return -1;
}
