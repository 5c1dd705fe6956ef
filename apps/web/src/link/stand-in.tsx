/** Lets the host play for a linked board that is away. It is never the main button, since it can show their hands. */
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../shell/say.ts';
import { useStore } from '../shell/state.ts';
import { namesOf } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { seatsLentTo, standingInFor } from './seats.ts';

export function StandIns({ snapshot: { id, players } }: { readonly snapshot: Snapshot }): readonly JSX.Element[] {
  return useTable().link.guests.flatMap((guest) => {
    const seats = seatsLentTo(guest, id).filter((seat) => players.some((one) => one.seat === seat && !one.bot));
    if (guest.online || seats.length === 0) return [];
    return <StandIn key={guest.id} guest={guest.id} names={namesOf(players, seats)} />;
  });
}

function StandIn({ guest, names }: { readonly guest: string; readonly names: string }): JSX.Element {
  const all = useStore(standingInFor);
  const isOn = all.includes(guest);
  const stop = () => standingInFor.set(standingInFor.get().filter((id) => id !== guest));
  // The choice lasts for this game and this absence only.
  useLayoutEffect(() => stop, []);
  return (
    <div class="row">
      <p class="soft">{isOn ? t('link.stand-in.on', { names }) : t('link.stand-in.away', { names })}</p>
      <button onClick={isOn ? stop : () => standingInFor.set([...all, guest])}>
        {isOn ? t('link.stand-in.stop', { names }) : t('link.stand-in.start', { names })}
      </button>
    </div>
  );
}
