/** Changed copies of a state's lists. */

/** A copy with one item replaced. Slicing is several times faster than `with` on Node 20. */
export function withItem<Item>(list: readonly Item[], index: number, item: Item): readonly Item[] {
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

/** The same for numbers. If one function copied both kinds of list, V8 would store them all in its slower way. */
export function withCount(list: readonly number[], index: number, count: number): readonly number[] {
  const copy = list.slice();
  copy[index] = count;
  return copy;
}

/** A copy with one more item. Most lists stay short, and a `push` or a spread would make room for seventeen more. */
export function appended<Item extends object>(list: readonly Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0]!, item];
  return list.length === 2 ? [list[0]!, list[1]!, item] : [...list, item];
}
