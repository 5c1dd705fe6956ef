import { playerName, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import type { Screens } from '../screens.ts';
import { Dot } from '../shell/icon.tsx';
import { say } from '../shell/say.ts';

export function Players({
  snapshot,
  screens,
  own,
}: {
  snapshot: Snapshot;
  screens: Screens;
  own: readonly number[];
}): JSX.Element {
  return (
    <ul class="card players" aria-label="Players">
      {snapshot.players.map(({ seat, color, name, bot }) => (
        <li key={seat}>
          <Dot color={color} />
          <span class="name">
            <bdi>{playerName(snapshot.players, seat)}</bdi>{' '}
            {own.includes(seat) && !bot && <span class="badge">you</span>}
            {name && bot && <span class="badge">bot</span>}
          </span>
          <span class="soft">{say(screens.standing?.(snapshot.view, seat) ?? '')}</span>
        </li>
      ))}
    </ul>
  );
}
