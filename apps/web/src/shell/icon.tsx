/** Small pictures: icons, the players' dots, and a glow. */
import type { Player } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

const PATHS = {
  settings: 'M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z',
  close: 'M6 6l12 12M18 6 6 18',
  undo: 'M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-4',
  phone: 'M9 2h6a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3Zm2 16h2',
  save: 'M8 3h8a2 2 0 0 1 2 2v16l-6-4-6 4V5a2 2 0 0 1 2-2Z',
  download: 'M12 3v12m-5-5 5 5 5-5M5 20h14',
  upload: 'M12 15V3M7 8l5-5 5 5M5 20h14',
  shuffle: 'M3 7h4l9 10h5m-3-3 3 3-3 3M3 17h4l2.5-3M14 9l2-2h5m-3-3 3 3-3 3',
  chart: 'M5 20v-7m7 7V4m7 16V9',
  remove: 'M4 7h16M10 3h4M6 7l1 14h10l1-14',
};

export function Icon({ name }: { readonly name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Dot({ color }: { readonly color: string | undefined }): JSX.Element {
  return <span class="dot" style={{ '--color': color ?? 'transparent' }} />;
}

export function Cluster({ players }: { readonly players: readonly Player[] }): JSX.Element {
  return (
    <span class="cluster">
      {players.slice(0, 6).map(({ seat, color }) => (
        <Dot key={seat} color={color} />
      ))}
    </span>
  );
}

/** A pool of light in an SVG. A gradient, because blur filters are slow on phones and Safari ignores them here. */
export function Glow({
  color,
  radius,
  strength,
}: {
  readonly color: string;
  readonly radius: number;
  readonly strength: number;
}): JSX.Element {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop offset=".3" stop-color={color} stop-opacity={strength} />
        <stop offset=".6" stop-color={color} stop-opacity={strength / 3} />
        <stop offset="1" stop-color={color} stop-opacity="0" />
      </radialGradient>
      <circle r={radius} fill={`url(#${id})`} />
    </>
  );
}
