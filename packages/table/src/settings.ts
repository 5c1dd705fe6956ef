/** A table's settings. Only what someone chose is stored, so a later release can improve the other defaults. */
import type { Games } from '@tablelit/core';
import { defaultSettings, fail, type Answer, type Settings } from '@tablelit/protocol';
import { makeOpening } from './new-games.ts';
import { wordsOf } from './referee/failures.ts';
import { parse, settingsShape } from './requests.ts';
import type { Store } from './storage/store.ts';

export interface KeptSettings {
  readonly get: () => Settings;
  change(changes: Partial<Settings>): Answer<{ settings: Settings }>;
}

export function keepSettings(store: Store, games: Games): KeptSettings {
  let chosen = (store.read('settings') ?? {}) as Partial<Settings>;
  let settings = { ...defaultSettings, ...chosen };
  return {
    get: () => settings,
    change(body) {
      const changes = parse(settingsShape, 'settings', body);
      if (!changes.ok) return changes;
      for (const [game, rules] of Object.entries(changes.value.houseRules ?? {})) {
        // Rules that are kept already stay, even while their game is not loaded.
        if (JSON.stringify(rules) === JSON.stringify(chosen.houseRules?.[game])) continue;
        const trial = makeOpening(games, { game, options: { ...games[game]?.example, rules } }, 0);
        if (!trial.ok)
          return fail('malformed', 'table.malformed.house-rules', { game, reason: wordsOf(trial) }, trial.details);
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
