/** Resolves after that time, or as soon as the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', wake);
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
}

/** In Node, such a timer does not keep the process alive. A browser's timers are numbers, and keep nothing alive. */
export function inBackground<Timer extends object | number>(timer: Timer): Timer {
  (timer as { unref?(): unknown }).unref?.();
  return timer;
}
