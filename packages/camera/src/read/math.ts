/** The geometry and statistics that the dice reader's steps share. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const gap = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

const sorted = new Float64Array(256);

/** For short lists, and with no allocation, since it runs many thousand times a frame. */
export function quantile(values: ArrayLike<number>, share: number): number {
  for (let count = 0; count < values.length; count++) {
    const value = values[count] as number;
    let at = count;
    for (; at > 0 && (sorted[at - 1] as number) > value; at--) sorted[at] = sorted[at - 1] as number;
    sorted[at] = value;
  }
  return values.length > 0 ? (sorted[Math.floor(share * values.length)] as number) : 0;
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}
