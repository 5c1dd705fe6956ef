/** The home page's list of phones, screens and gateways. */
import type { GameSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';
import { t } from '../shell/say.ts';
import { useList } from '../table/api.ts';

const KeyRows = lazy(async () => (await import('./key-rows.tsx')).KeyRows);
const AddScreen = lazy(async () => (await import('../phones/add-screen.tsx')).AddScreen);

export function KeyList({ games }: { readonly games: readonly GameSummary[] }): JSX.Element {
  const keys = useList('keys') ?? [];
  return (
    <section class="card stack">
      <h2>{t('home.keys')}</h2>
      {keys.length === 0 && <p class="soft">{t('home.keys.none')}</p>}
      {keys.some(({ held }) => held) && <p class="soft">{t('home.keys.held')}</p>}
      {keys.length > 0 && <KeyRows keys={keys} games={games} />}
      <div class="row">
        <DialogButton title={t('home.keys.add-screen')} label={t('home.keys.add-screen')}>
          {(close) => <AddScreen onDone={close} />}
        </DialogButton>
      </div>
    </section>
  );
}
