/** The home page's list of phones, screens and gateways. */
import type { GameSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';
import { useList } from '../table/api.ts';

const KeyRows = lazy(async () => (await import('./key-rows.tsx')).KeyRows);
const AddScreen = lazy(async () => (await import('../phones/add-screen.tsx')).AddScreen);

export function KeyList({ games }: { readonly games: readonly GameSummary[] }): JSX.Element {
  const keys = useList('keys') ?? [];
  return (
    <section class="card stack">
      <h2>Who has a key</h2>
      {keys.length === 0 && <p class="soft">Nobody yet. Invite phones from a game, or from People.</p>}
      {keys.some(({ held }) => held) && (
        <p class="soft">A key on hold came back with a backup. You may have revoked it since.</p>
      )}
      {keys.length > 0 && <KeyRows keys={keys} games={games} />}
      <div class="row">
        <DialogButton title="Add a screen" label="Add a screen">
          {(close) => <AddScreen onDone={close} />}
        </DialogButton>
      </div>
    </section>
  );
}
