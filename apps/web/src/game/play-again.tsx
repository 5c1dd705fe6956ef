import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useRights } from '../link/seats.ts';
import type { Screens } from '../screens.ts';
import { useTable } from '../shell/table-context.ts';
import { visitWith } from '../shell/use-kept.ts';
import { useOnce } from '../shell/use-once.ts';
import { call } from '../table/api.ts';
import { startSequel } from './sequel.ts';

interface Props {
  readonly snapshot: Snapshot;
  readonly screens: Screens;
}

export function PlayAgain({ snapshot, screens }: Props): JSX.Element {
  const { access, boards, catalogue } = useTable();
  const { id, game, players, view } = snapshot;
  const once = useOnce();

  const onBoard = boards[game]?.gameId === id;
  const { isOwner } = useRights(snapshot);
  const staying = screens.staying?.(view);
  const next = staying?.map((old, seat) => ({ ...players.find((player) => player.seat === old), seat })) ?? players;
  async function playAgain(): Promise<void> {
    const options = await screens.again(view, id);
    // Whoever is left alone needs new rivals first.
    if (staying?.length === 1) visitWith(`#/new/${game}`, { earlier: options, rules: screens.rulesOf(view) });
    else await startSequel(id, call('POST /games', { body: { game, options, players: next, onBoard } }), staying);
  }
  const rematch = () => startSequel(id, call('POST /games/:id/rematch', { id, body: { onBoard } }));

  return (
    <>
      {access.role === 'host' && (
        <button class="primary" onClick={() => once(playAgain)}>
          Play again
        </button>
      )}
      {isOwner && catalogue[game]?.sameDice && (
        <button onClick={() => once(rematch)}>Rematch with the same dice</button>
      )}
    </>
  );
}
