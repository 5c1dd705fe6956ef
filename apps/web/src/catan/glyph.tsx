import type { CatanTile } from '@tablelit/core';
import type { JSX } from 'preact';

export type Terrain = CatanTile['resource'];

/** Each is drawn about the origin, 24 across. */
const GLYPHS: Readonly<Record<Terrain, string>> = {
  wood: 'M-3-11l6 8h-3l5 7h-6v6h-4V4h-6l5-7h-3zM7-7l4 6H9l3 6H8.5v5h-3V5.5H7.5L3-1.5h2L3.8-3z',
  brick: 'M-5-9H5v5H-5zM-11-2.5h10.2v5H-11zM.8-2.5H11v5H.8zM-11 4h4.4v5H-11zM-5 4H5v5H-5zM6.6 4H11v5H6.6z',
  sheep:
    'M-8-4a3.5 3.5 0 0 1 5-3 4 4 0 0 1 6.5.5C2-3 3.5 1 7 1.5A3.6 3.6 0 0 1 4 5.5V10H1.5V6h-5v4H-6V5.4A4 4 0 0 1-10 1a3 3 0 0 1 2-5zM5-5.5c1-2.5 4.5-2.5 6 0l1 4c-1 2.5-7 2-7-4z',
  wheat:
    'M0-12c3 2.5 3 5.5 0 8-3-2.5-3-5.5 0-8zM1-2c0-3 2.5-5 6-5 0 3-2.5 5-6 5zm-2 0c0-3-2.5-5-6-5 0 3 2.5 5 6 5zM1 3c0-3 2.5-5 6-5 0 3-2.5 5-6 5zm-2 0c0-3-2.5-5-6-5 0 3 2.5 5 6 5zM1 8c0-3 2.5-5 6-5 0 3-2.5 5-6 5zm-2 0c0-3-2.5-5-6-5 0 3 2.5 5 6 5zm.2-11H.8v15H-.8z',
  ore: 'M-12 9l8-18 3.5 7.5L-3-3l-1.5 2.5L-6-2-7 0h7.2L4.5 9zM2.2 0 5-4.5 12 9H6.3z',
  desert: 'M-12 9c4-9 9-9 14 0zM0 3.5C4-2 8-1 12 9H4.2zM4-11a3.5 3.5 0 1 0 .01 0z',
};

export function glyphPath(terrain: Terrain): string {
  return GLYPHS[terrain];
}

export function Glyph({ of }: { readonly of: Terrain }): JSX.Element {
  return (
    <svg class={`glyph ${of}`} viewBox="-15 -15 30 30" aria-hidden="true">
      <path d={GLYPHS[of]} />
    </svg>
  );
}
