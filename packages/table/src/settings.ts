import type { Games } from '@tablelit/core';
import { defaultSettings, type Answer, type Settings } from '@tablelit/protocol';
import { fail } from './failure.ts';
import { makeOpening } from './opening.ts';
import { parse, settingsShape } from './requests.ts';
import type { Store } from './store.ts';

export interface KeptSettings {
  readonly get: () => Settings;
  change(changes: Partial<Settings>): Answer<{ settings: Settings }>;
}

/** Only what someone chose is stored, so a later release can improve the other defaults. */
export function keepSettings(store: Store, games: Games): KeptSettings {
  let chosen = (store.read('settings') ?? {}) as Partial<Settings>;
  let settings = { ...defaultSettings, ...chosen };
  return {
    get: () => settings,
    change(body) {
      const changes = parse(settingsShape, 'change of settings', body);
      if (!changes.ok) return changes;
      for (const [game, rules] of Object.entries(changes.value.houseRules ?? {})) {
        const trial = makeOpening(games, { game, options: { ...games[game]?.example, rules } }, 0);
        if (!trial.ok)
          return fail(
            'malformed',
            'malformed',
            `The "houseRules" for ${game} are refused. ${trial.message}`,
            trial.details,
          );
      }
      // Through JSON, so that a setting given as undefined changes nothing.
      const given = JSON.parse(JSON.stringify(changes.value)) as Partial<Settings>;
      const houseRules = given.houseRules && { ...chosen.houseRules, ...given.houseRules };
      const next = { ...chosen, ...given, ...(houseRules && { houseRules }) };
      if (JSON.stringify(next) !== JSON.stringify(chosen)) store.write('settings', next);
      chosen = next;
      settings = { ...defaultSettings, ...chosen };
      return { ok: true, settings };
    },
  };
}
