/** The frame of the page, and its tabs. */
import type { Status } from '@tablelit/chip/client';
import { LanguageSwitch, t, Toast, useStore } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isLost } from './board/line.ts';
import { status } from './board/status.ts';
import { Firmware } from './firmware.tsx';
import { Games } from './games/index.tsx';
import { Broker } from './network/broker.tsx';
import { HomeNetwork } from './network/home.tsx';
import { PermissionDialog } from './permission.tsx';
import { Settings } from './settings/index.tsx';

const TAB_NAMES = {
  play: 'chip.tab.play',
  games: 'chip.tab.games',
  network: 'chip.tab.network',
  firmware: 'chip.tab.firmware',
} as const;

type Tab = keyof typeof TAB_NAMES;

const TABS = Object.keys(TAB_NAMES) as Tab[];

const tabInAddress = () => TABS.find((tab) => `#${tab}` === location.hash) ?? 'play';

export function App(): JSX.Element {
  const board = useStore(status);
  const isBoardLost = useStore(isLost);
  const [open, setOpen] = useState(tabInAddress);
  useEffect(() => {
    addEventListener('hashchange', () => {
      setOpen(tabInAddress());
      scrollTo(0, 0);
    });
  }, []);
  return (
    <>
      <header>
        <h1>{board?.name ?? t('chip.title')}</h1>
        <LanguageSwitch />
      </header>
      <nav>
        {TABS.map((tab) => (
          <a key={tab} href={`#${tab}`} aria-current={tab === open ? 'page' : undefined}>
            {t(TAB_NAMES[tab])}
          </a>
        ))}
      </nav>
      <main class="stack">
        <div role="alert" class="lost">
          {isBoardLost && <p class="problem">{t('chip.lost')}</p>}
        </div>
        <div role="status" class="advice">
          {board?.isHosted && <p>{t('chip.hosted')}</p>}
          {!board && !isBoardLost && <p>{t('chip.looking')}</p>}
        </div>
        {board && <Tabs board={board} open={open} />}
      </main>
      <PermissionDialog />
      <Toast />
    </>
  );
}

/** Every tab stays on the page, so that what was typed or is being sent outlasts a look at another. */
function Tabs({ board, open }: { readonly board: Status; readonly open: Tab }): JSX.Element {
  return (
    <>
      <div class="stack" hidden={open !== 'play'}>
        <Settings {...board} />
      </div>
      <div class="stack" hidden={open !== 'games'}>
        <Games {...board} isShown={open === 'games'} />
      </div>
      <div class="stack" hidden={open !== 'network'}>
        <HomeNetwork {...board} />
        <Broker {...board} />
      </div>
      <div hidden={open !== 'firmware'}>
        <Firmware />
      </div>
    </>
  );
}
