import { useEffect } from 'preact/hooks';

/** Keeps the screen on. Browsers allow that only in a secure context, and may refuse it to save the battery. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void held?.then((lock) => lock?.release());
    function request(): void {
      release();
      if (!document.hidden) held = navigator.wakeLock.request().catch(() => undefined);
    }
    request();
    // The lock ends whenever the page is hidden, and Safari grants one only after a touch.
    const retry = () => void held?.then((lock) => (lock?.released ?? true) && request());
    document.addEventListener('visibilitychange', request);
    addEventListener('click', retry);
    return () => {
      document.removeEventListener('visibilitychange', request);
      removeEventListener('click', retry);
      release();
      held = undefined;
    };
  }, [isWanted]);
}
