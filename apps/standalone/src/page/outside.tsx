/** What shows while this tab has no table. */
import { Notice, offer, say, useOnce, useStore } from '@tablelit/web';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { takeUpdate } from './offline.ts';
import { opening, table, takeTable } from './worker.ts';

export function Outside(): JSX.Element {
  const now = useStore(opening);
  switch (now.state) {
    case 'opening':
    case 'open':
      return <Notice title="Opening your games…">{null}</Notice>;
    case 'elsewhere':
      return (
        <Notice title="Tablelit is open somewhere else">
          <p>Another tab or window has your games, and only one can at a time. No move is lost by changing over.</p>
          <button class="primary" onClick={() => takeTable(true)}>
            Use it here
          </button>
        </Notice>
      );
    case 'insecure':
      return (
        <Notice title="Games cannot be kept here">
          <p class="problem">
            {isSecureContext
              ? 'This browser gives Tablelit nowhere to keep games. Allow this site to store data, or use a newer browser.'
              : 'A browser keeps games only for an address that begins with https://, or for localhost.'}
          </p>
        </Notice>
      );
    case 'missing':
      return (
        <Notice title="Tablelit did not start">
          <p class="problem">A part of the app did not arrive, or this browser is too old to run it.</p>
          <TryAgain />
        </Notice>
      );
    case 'refused':
      return (
        <Notice title="Games cannot be kept here">
          <p class="problem">{explain(now.refusal.code) ?? say(now.refusal)}</p>
          <TryAgain />
          {now.refusal.code === 'damaged' && <Rescue />}
        </Notice>
      );
  }
}

/** The table's own words for these are about files and commands. */
function explain(code: string): string | undefined {
  if (code === 'damaged') return 'The games on this device are damaged, and were left as they are.';
  if (code === 'newer')
    return 'Your games were stored by a newer Tablelit. Go online, and try again to update this one.';
  return code === 'disk-full' ? "This device's storage is full. Free some space, and try again." : undefined;
}

/** No game is under way here, so a new version may as well be tried. */
function TryAgain(): JSX.Element {
  return <button onClick={() => void takeUpdate()}>Try again</button>;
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
      <p>A computer can mend the files. Download them before you start afresh, which erases them here.</p>
      <button onClick={() => once(download)}>Download the damaged files</button>
      <button disabled={!isSaved} onClick={() => once(erase)}>
        Erase them, and start afresh
      </button>
    </>
  );
}
