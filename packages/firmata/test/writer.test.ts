import { expect, onTestFinished, test, vi } from 'vitest';
import { openPort } from '../src/port.ts';
import { createWriter } from '../src/writer.ts';

const VERSION = Buffer.of(0xf9, 2, 5);

/** A port that drains at once, as a pty does, to a board that answers each batch at once. */
async function instantPort(baudRate, onWrite) {
  let answer;
  const raw = {
    read: (buffer) => new Promise((resolve) => (answer = () => resolve({ bytesRead: VERSION.copy(buffer) }))),
    write: async () => void [onWrite(), answer()],
    drain: async () => {},
  };
  return openPort({ list: async () => [], open: async () => raw }, 'PORT', baudRate);
}

// A slow board is also sent a version request with each batch, and gets 8 ms to show.
test.for([
  { baudRate: 921_600, bytes: 2304, apartMs: 25 },
  { baudRate: 57_600, bytes: 1151, apartMs: 208 },
])('at $baudRate baud, batches of $bytes bytes go $apartMs ms apart', async ({ baudRate, bytes, apartMs }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const sentAt = [];
  const port = await instantPort(baudRate, () => sentAt.push(performance.now()));
  createWriter(port, () => Buffer.alloc(sentAt.length < 3 ? bytes : 0)).wake();
  await vi.runAllTimersAsync();
  expect(sentAt).toEqual([0, apartMs, 2 * apartMs]);
});
