/** The code that a page with no key shows, until the host has entered it. */
import type { ScreenCode } from '@tablelit/protocol';
import { useEffect, useState } from 'preact/hooks';
import { waitWith } from './keys.ts';
import { socket } from './socket.ts';

const RETRY_MS = 1500;

/** This is the one request that needs no key. It gives nothing while the table is away. */
function askForCode(): Promise<ScreenCode | undefined> {
  return fetch('/screen-code', { method: 'POST' })
    .then((response) => (response.ok ? (response.json() as Promise<ScreenCode>) : undefined))
    .catch(() => undefined);
}

/** The page keeps calling with the code's key, and so opens by itself. There is no code while the table is away. */
export function useScreenCode(): string | undefined {
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    let code: string | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    const later = (work: () => unknown) => {
      clearTimeout(timer);
      // A forgotten tab should not use up the few codes that one device is allowed.
      timer = setTimeout(() => (document.hidden ? later(work) : work()), RETRY_MS);
    };

    async function renew(): Promise<void> {
      const given = await askForCode();
      if (!isWanted) return;
      code = given?.code;
      waitWith(given?.key);
      setShown(code);
      later(given ? () => socket.connect() : renew);
    }

    function onRefused({ data }: Error & { data?: { code: string } }): void {
      const isGood = data?.code === 'waiting-key' || data?.code === 'too-many-pages';
      setShown(isGood ? code : undefined);
      if (isGood) later(() => socket.connect());
      // The code has run out, or the table has restarted. If it only did not answer, the socket tries again by itself.
      else if (!socket.active) void renew();
    }

    socket.on('connect_error', onRefused);
    void renew();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      waitWith(undefined);
      socket.off('connect_error', onRefused);
    };
  }, []);
  return shown;
}
