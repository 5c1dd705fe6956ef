/** Tables of examples, which pin the words that people read. */
import { formatText, OptionError } from '@tablelit/core';
import { expect, test } from 'vitest';
import { declaredCodes } from './rules-page.ts';

/** The state after some actions that must be legal. */
export function after(game, state, ...actions) {
  return actions.reduce((before, action) => {
    const outcome = game.apply(before, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} is refused. ${outcome.message}`);
    return outcome.state;
  }, state);
}

/** Each row is a code, its message, a state, the action refused there, and any details. */
export function refusalTests(game, rows) {
  test.each(rows)('%s: %s', (code, message, state, action, details) => {
    const { key, values, ...refusal } = game.apply(state, action);
    expect(refusal).toStrictEqual({ ok: false, code, message, ...(details && { details }) });
    expect(key.split('.').slice(0, 2)).toEqual([game.id, code]);
    expect(formatText(game.messages, { key, values })).toBe(message);
  });

  test('the sentence of a bad option begins with the option', () => {
    const own = Object.entries(game.messages).filter(([key]) => key !== 'core.bad-options.name');
    const options = own.filter(([key]) => key.includes('.bad-options.'));
    expect(options.filter(([, pattern]) => !/^\{option\} .*\.$/.test(pattern))).toEqual([]);
  });

  test('every refusal code has an example', () => {
    expect([...new Set(rows.map(([code]) => code))].sort()).toEqual(declaredCodes(game));
  });
}

/** Each row is an option, what is wrong with it, and the options for which that is said. */
export function badOptionTests(game, rows) {
  test.each(rows)('the option "%s" %s', (option, problem, ...bad) => {
    for (const options of bad) {
      const error = thrownBy(() => game.setup(options));
      expect(error, JSON.stringify(options)).toBeInstanceOf(OptionError);
      expect([error.name, error.option, error.message]).toEqual([
        'OptionError',
        option,
        `The option "${option}" ${problem}.`,
      ]);
      expect(error.problem).toBe(problem);
      const { key, values } = error;
      expect(formatText(game.messages, { key, values })).toBe(error.message);
      expect(formatText(game.messages, { key, values: { ...values, option: 'That' } })).toBe(`That ${problem}.`);
    }
  });
}

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}
