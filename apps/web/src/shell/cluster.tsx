import type { Player } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { Dot } from './icon.tsx';

export function Cluster({ players }: { readonly players: readonly Player[] }): JSX.Element {
  return (
    <span class="cluster">
      {players.slice(0, 6).map(({ seat, color }) => (
        <Dot key={seat} color={color} />
      ))}
    </span>
  );
}
