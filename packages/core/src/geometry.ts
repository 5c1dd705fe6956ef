/** What the geometry of every board shares. Its units suit an SVG: x grows to the right, and y downward. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle by its top left corner, as an SVG's `viewBox` takes it. */
export interface Bounds extends Point {
  readonly width: number;
  readonly height: number;
}
