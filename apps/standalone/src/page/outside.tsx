/** What shows while this tab has no table. */
import type { Refused } from '@tablelit/protocol';
import { Notice, offer, say, t, useOnce, useStore, type Key } from '@tablelit/web';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { takeUpdate } from './offline.ts';
import { opening, table, takeTable } from './worker.ts';

export function Outside(): JSX.Element {
  const now = useStore(opening);
  switch (now.state) {
    case 'opening':
    case 'open':
      return <Notice title={t('app.opening')}>{null}</Notice>;
    case 'elsewhere':
      return (
        <Notice title={t('app.elsewhere.title')}>
          <p>{t('app.elsewhere')}</p>
          <button class="primary" onClick={() => takeTable(true)}>
            {t('app.elsewhere.take')}
          </button>
        </Notice>
      );
    case 'insecure':
      return (
        <Notice title={t('app.no-storage.title')}>
          <p class="problem">{t(isSecureContext ? 'app.no-storage' : 'app.no-storage.insecure')}</p>
        </Notice>
      );
    case 'missing':
      return (
        <Notice title={t('app.missing.title')}>
          <p class="problem">{t('app.missing')}</p>
          <TryAgain />
        </Notice>
      );
    case 'refused':
      return (
        <Notice title={t('app.no-storage.title')}>
          <p class="problem">{explain(now.refusal)}</p>
          <TryAgain />
          {now.refusal.code === 'damaged' && <Rescue />}
        </Notice>
      );
  }
}

/** By a refusal's code. The table's own words for these are about files and commands. */
const OWN_WORDS: Readonly<Partial<Record<string, Key>>> = {
  damaged: 'app.refused.damaged',
  newer: 'app.refused.newer',
  'disk-full': 'app.refused.disk-full',
};

function explain(refusal: Refused): string {
  const key = OWN_WORDS[refusal.code];
  return key ? t(key) : say(refusal);
}

/** No game is under way here, so a new version may as well be tried. */
function TryAgain(): JSX.Element {
  return <button onClick={() => void takeUpdate()}>{t('app.try-again')}</button>;
}

function Rescue(): JSX.Element {
  const [isSaved, setSaved] = useState(false);
  const once = useOnce();
  async function download(): Promise<void> {
    for (const [name, file] of Object.entries((await table?.rescue()) ?? {})) offer(file, name);
    setSaved(true);
  }
  async function erase(): Promise<void> {
    await table?.erase();
    location.reload();
  }
  return (
    <>
      <p>{t('app.rescue')}</p>
      <button onClick={() => once(download)}>{t('app.rescue.download')}</button>
      <button disabled={!isSaved} onClick={() => once(erase)}>
        {t('app.rescue.erase')}
      </button>
    </>
  );
}
