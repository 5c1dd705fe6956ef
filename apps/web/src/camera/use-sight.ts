import type { CameraSight, CameraStatus } from '@tablelit/protocol';
import pLimit from 'p-limit';
import { useEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../shell/toast.tsx';
import { call } from '../table/api.ts';

export interface Watched {
  readonly status: CameraStatus | undefined;
  readonly sight: CameraSight | null;
  /** Shows the change at once, and sends it. */
  readonly change: (shown: Partial<CameraStatus>, send: () => Promise<unknown>) => void;
}

const PAUSE_MS = 200;

/** Each picture is asked for once the last has come, so a slow network only lowers the rate. */
export function useSight(count: number): Watched {
  const [status, setStatus] = useState<CameraStatus>();
  const [sight, setSight] = useState<CameraSight | null>(null);
  const changes = useRef({ sent: 0, answered: 0, inTurn: pLimit(1) }).current;

  useEffect(() => {
    const gone = new AbortController();
    let timer: number | undefined;
    async function look(): Promise<void> {
      const { answered } = changes;
      // The frame of the page already says when the table is away.
      const seen = document.hidden
        ? undefined
        : await call('GET /camera/picture', { query: { count } }).catch(() => undefined);
      if (gone.signal.aborted) return;
      setSight(seen?.sight ?? null);
      // An answer that set out before a change would put the old settings back.
      if (seen && answered === changes.sent) setStatus(seen);
      timer = window.setTimeout(() => void look(), PAUSE_MS);
    }
    void look();
    return () => {
      gone.abort();
      clearTimeout(timer);
    };
  }, [count]);

  return {
    status,
    sight,
    change(shown, send) {
      setStatus((before) => before && { ...before, ...shown });
      changes.sent++;
      // In order, so that the last one made is the one that is kept.
      attempt(changes.inTurn(send).finally(() => changes.answered++));
    },
  };
}
