/** Makes a record that the board can play of whatever a file held, or says why it cannot. */
import { MOST_LOADED_ACTIONS, type LudoRecord } from '@tablelit/chip/client';
import { OptionError } from '@tablelit/core';
import { gameOfRecord } from '@tablelit/core/internal';
import { ludo, type LudoAction, type LudoState } from '@tablelit/core/ludo';
import { phrase } from '@tablelit/messages';
import { Problem } from '@tablelit/web/parts';
import { cleanMeta } from './meta.ts';
import { play } from './play.ts';

/** Equal actions come out as equal JSON. */
export function cleanAction(action: LudoAction): LudoAction {
  const { seat } = action;
  if (action.type === 'roll') return { type: 'roll', seat, die: action.die };
  if (action.type === 'move') return { type: 'move', seat, token: action.token };
  return { type: 'setRules', seat, rules: Object.fromEntries(Object.entries(action.rules).sort()) };
}

function firstStateOf({ options }: LudoRecord): LudoState {
  try {
    return ludo.setup(options);
  } catch (error) {
    throw error instanceof OptionError
      ? new Problem({ key: error.key, values: error.values }, { cause: error })
      : error;
  }
}

export function checkRecord(given: unknown): LudoRecord {
  const found = gameOfRecord(given, { ludo });
  const record = given as LudoRecord;
  if (!found.ok) {
    if (found.code !== 'unknown-game') throw new Problem(found);
    throw new Problem(phrase(typeof record.game === 'string' ? 'chip.load.other-game' : 'chip.load.no-game'));
  }
  const { rulesVersion = ludo.rulesVersion, actions, meta } = record;
  if (actions.length > MOST_LOADED_ACTIONS)
    throw new Problem(phrase('chip.load.long', { count: actions.length, most: MOST_LOADED_ACTIONS }));
  if (!ludo.fitsHardware(firstStateOf(record))) throw new Problem(phrase('chip.load.other-board'));

  const options = ludo.complete(record.options);
  const { state, steps, refusal } = play(options, actions);
  if (refusal) throw new Problem(phrase('chip.load.refused', { number: steps.length + 1, reason: refusal }));
  if (ludo.result(state)) throw new Problem(phrase('chip.load.over'));
  const clean = { actions: actions.map(cleanAction), meta: cleanMeta(meta, options.seats) };
  return { format: 1, game: ludo.id, rulesVersion, options, ...clean };
}
