import { expect, test, vi } from 'vitest';
import { prepareCamera } from '../src/service.ts';

const WHOLE = { left: 0, top: 0, right: 1, bottom: 1 };
const PART = { left: 0.1, top: 0.2, right: 0.9, bottom: 0.8 };
const storing = (stored) => ({ read: () => stored, write: () => Promise.resolve({ ok: true }) });

test.each([
  [undefined, WHOLE, 'dark'],
  [null, WHOLE, 'dark'],
  ['words', WHOLE, 'dark'],
  [{ tray: null, pips: 'light' }, WHOLE, 'light'],
  [{ tray: 7 }, WHOLE, 'dark'],
  [{ tray: { ...PART, top: '0.2' } }, WHOLE, 'dark'],
  [{ tray: { ...PART, right: 0 } }, WHOLE, 'dark'],
  [{ tray: PART, pips: 'red', other: 1 }, PART, 'dark'],
])('the stored set-up %j keeps only its sound parts', (stored, tray, pips) => {
  expect(prepareCamera('rpicam', ['ludo'], storing(stored)).service.status()).toEqual({ tray, pips, learning: false });
});

test('a camera that serves no game is not opened, since nothing would close it', () => {
  expect(prepareCamera('rpicam', [], storing(undefined)).open()).toEqual([]);
});

test('two changes at once are both stored', async () => {
  const write = vi.fn(() => Promise.resolve({ ok: true }));
  const { service } = prepareCamera('rpicam', ['ludo'], { read: () => undefined, write });
  await Promise.all([service.configure({ tray: PART }), service.configure({ pips: 'light' })]);
  expect(write).toHaveBeenLastCalledWith({ tray: PART, pips: 'light' });
});
