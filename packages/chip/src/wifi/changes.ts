/** What the board's page may change, once it is allowed to. */
import { fieldsOf } from '@tablelit/controls';
import { ludo, type LudoOptions, type LudoRules } from '@tablelit/core/ludo';
import { isUnfinished, NO_SUCH_GAME, stored } from '../answers.ts';
import { MOST_CHARACTERS, type Entry } from '../log/entries.ts';
import { MOST_LOADED_ACTIONS, type Opening } from '../log/games.ts';
import type { Handlers, PageRequests, Reads, Refusal } from '../requests.ts';
import type { Board } from '../script.ts';
import { PLAY_CHECKS } from '../settings.ts';
import { toAscii } from '../text.ts';

const HOSTED: Refusal = { code: 'hosted' };
/** With no user or password in it, since anyone may read it. */
const BROKER_URL = /^mqtts?:\/\/[\w.-]{1,100}(:\d{1,5})?$/;

/** Counts its bytes in UTF-8, as Wi-Fi does. */
function isText(text: unknown, least: number, most: number): text is string {
  if (typeof text !== 'string' || text.length > most || /\p{Cc}|\p{Cs}/u.test(text)) return false;
  const bytes = encodeURIComponent(text).replace(/%../g, '.').length;
  return bytes >= least && bytes <= most;
}

/** The rules judge each move as the game is resumed. */
function isEntry(entry: unknown): entry is Entry {
  if (typeof entry === 'number') return entry === (entry & 0x7f);
  return typeof entry === 'object' && entry !== null && toAscii(entry).length <= MOST_CHARACTERS;
}

function isOpening(opening: unknown): opening is Opening {
  const { rulesVersion, options } = fieldsOf(opening);
  try {
    const fits = ludo.fitsHardware(ludo.setup(options as LudoOptions));
    return fits && typeof rulesVersion === 'number' && rulesVersion <= ludo.rulesVersion && isEntry(opening);
  } catch {
    return false;
  }
}

type Changes = Omit<PageRequests, keyof Reads | 'status' | 'allow' | 'withdraw'>;

export function createChanges({ log, settings, table, station, isHosted }: Board): Handlers<Changes> {
  function refreshed(isStored: boolean): object {
    station.refresh();
    return stored(isStored);
  }

  return {
    configure(fields) {
      const changes = fieldsOf(fields.settings);
      const isValid = ([name, value]: [string, unknown]) =>
        Object.entries(PLAY_CHECKS).some(([known, check]) => known === name && check(value));
      return Object.entries(changes).every(isValid) ? refreshed(settings.change(changes)) : { code: 'bad-setting' };
    },
    setRules({ rules }) {
      if (isHosted()) return HOSTED;
      const state = table.game()?.state;
      const seat = state && ludo.view(state).turn;
      if (!state || typeof seat !== 'number') return NO_SUCH_GAME;
      const action = { type: 'setRules', seat, rules: rules as LudoRules } as const;
      return ludo.apply(state, action).ok ? refreshed(table.submit(action)) : { code: 'rules-do-not-fit' };
    },
    load({ opening, moves }) {
      if (isHosted()) return HOSTED;
      const areMoves = Array.isArray(moves) && moves.length <= MOST_LOADED_ACTIONS && moves.every(isEntry);
      return areMoves && isOpening(opening) ? stored(table.load(opening, moves)) : { code: 'bad-game' };
    },
    takeUp({ stream }) {
      if (isHosted()) return HOSTED;
      return isUnfinished(log, stream) ? stored(table.takeUp(stream)) : NO_SUCH_GAME;
    },
    join({ network }) {
      if (network === null) return refreshed(settings.change({ network }));
      const { name, password } = fieldsOf(network);
      const isValid = isText(name, 1, 32) && (password === '' || isText(password, 8, 64));
      return isValid ? refreshed(settings.change({ network: { name, password } })) : { code: 'bad-network' };
    },
    useBroker({ broker }) {
      if (broker === null) return stored(settings.change({ broker }));
      const { url, user, password } = fieldsOf(broker);
      const isValid = isText(url, 1, 120) && BROKER_URL.test(url) && isText(user, 0, 64) && isText(password, 0, 128);
      if (!isValid) return { code: 'bad-broker' };
      const isStored = settings.change({ broker: { url, user, password } });
      // The statistics that it publishes are the whole game's.
      table.reopen();
      return stored(isStored);
    },
  };
}
