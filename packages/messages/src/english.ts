import { withMessage, type Phrase, type Values, type Worded } from '@tablelit/core';
import { backup } from './en/backup.ts';
import { board, controls } from './en/board.ts';
import { catan } from './en/catan.ts';
import { chip } from './en/chip.ts';
import { common } from './en/common.ts';
import { entrants } from './en/entrants.ts';
import { hardware } from './en/hardware.ts';
import { host } from './en/host.ts';
import { link } from './en/link.ts';
import { ludo } from './en/ludo.ts';
import { match } from './en/match.ts';
import { molkky } from './en/molkky.ts';
import { pins } from './en/pins.ts';
import { table } from './en/table.ts';
import { wizard } from './en/wizard.ts';

/** The catalogue. A page imports only the parts that it shows. */
export const english = {
  ...backup,
  ...board,
  ...catan,
  ...chip,
  ...common,
  ...controls,
  ...entrants,
  ...hardware,
  ...host,
  ...link,
  ...ludo,
  ...match,
  ...molkky,
  ...pins,
  ...table,
  ...wizard,
};

export type Key = keyof typeof english;

/** For refusals and statuses, which programs read too, and so bring their English with them. */
export function say(key: Key, values?: Values): Phrase & Worded {
  return withMessage(english, key, values);
}
