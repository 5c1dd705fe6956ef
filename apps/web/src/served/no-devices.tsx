import type { JSX } from 'preact';
import { rich } from '../shell/say.ts';

/** How to attach hardware to a table that has none. */
export function NoDevices(): JSX.Element {
  return <p>{rich('entry.no-devices', { code: (command) => <code>{command}</code> })}</p>;
}
