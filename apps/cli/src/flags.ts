/** Reads the values of flags, and defines those that several commands share. */
import { ADDRESS_FORM, parseWledAddress, type WledAddress } from '@tablelit/wled';
import { InvalidArgumentError, Option } from 'commander';

function repeatable(flags: string, description: string): Option {
  const collect = (file: string, files: readonly string[] = []) => [...files, notEmpty(file)];
  return new Option(flags, `${description}; may be repeated`).argParser(collect);
}

export const gameFiles: Option = repeatable('--game <file>', 'a module with a game of your own');
export const deviceFiles: Option = repeatable('--device <file>', 'a module that opens a device of your own');

/** An unset variable in a script arrives as an empty value. */
export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

function wholeNumber(least: number, most: number, advice: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(advice);
  };
}

export const parsePort = wholeNumber(0, 65535, 'A port is a number up to 65535.');
export const parseCount = wholeNumber(1, 8, 'It is a number from 1 to 8.');
export const parseGames = wholeNumber(1, 1e15 - 1, 'It is a whole number from 1 up, of at most 15 digits.');
export const parseSeed = wholeNumber(0, 1e15 - 1, 'It is a whole number from 0 up, of at most 15 digits.');

export function parseWled(text: string): WledAddress {
  const address = parseWledAddress(text);
  if (!address) throw new InvalidArgumentError(ADDRESS_FORM);
  return address;
}

export function parseAdapter(text: string): number {
  const number = /^(?:hci)?(\d{1,3})$/i.exec(text)?.[1];
  if (!number) throw new InvalidArgumentError('It is a name from hci0 to hci999. "tablelit doctor" lists them.');
  return Number(number);
}

export function parseBots(text: string): readonly string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.includes('')) throw new InvalidArgumentError('It is a list of names, like strong,random.');
  return names;
}

export function parseOptions(text: string): object {
  try {
    const options: unknown = JSON.parse(text);
    if (typeof options === 'object' && options !== null && !Array.isArray(options)) return options;
  } catch {
    // The message below says more than the parser's.
  }
  throw new InvalidArgumentError(`It is a JSON object in quotes, like '{"first":0}'.`);
}

const SECONDS = { '': 1, s: 1, m: 60, h: 3600 };

export function parseSeconds(text: string): number {
  const [, count, unit] = /^(\d{1,9}(?:\.\d+)?)([smh]?)$/.exec(text) ?? [];
  if (Number(count) > 0) return Number(count) * SECONDS[unit as keyof typeof SECONDS];
  throw new InvalidArgumentError('It is a time above 0, like 90s, 5m or 8h.');
}

export function parseShare(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It is a number from 0 to 1.');
}
