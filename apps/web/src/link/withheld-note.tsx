import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useTable } from '../shell/table-context.ts';
import { namesOf } from '../shell/words.ts';

export function WithheldNote({ snapshot }: { readonly snapshot: Snapshot }): JSX.Element | null {
  const { host, guests } = useTable().link;
  const seats = (host ? [host] : guests).flatMap(({ withheld }) => withheld?.[snapshot.id] ?? []);
  if (seats.length === 0 || snapshot.result) return null;
  return (
    <p class="soft">
      {host ? 'This board' : 'A linked board'} was invited under another name, so it does not play for{' '}
      {namesOf(snapshot.players, [...new Set(seats)])}. To change that, the host gives the seat the invited name, or
      makes a new invite from this game.
    </p>
  );
}
