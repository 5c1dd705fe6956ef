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

