/** The general screens, which someone's own game gets. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@tablelit/testing/needs';
import { css } from './rig.ts';
import { table } from './table.ts';

/** Each takes a secret card, and the second wins. */
const GAME = `{
  rulesVersion: 1, example: {}, chance: {}, hostActions: [],
  bots: { random: (_view, [first]) => first },
  setup: () => [false, false],
  complete: () => ({}),
  seats: () => [0, 1],
  actions: (taken) => taken.flatMap((has, seat) => (has ? [] : { type: 'grab', seat })),
  resolve: (_state, action) => action,
  apply: (taken, { seat }) => ({ ok: true, state: taken.with(seat, true), events: [{ type: 'grab', seat }] }),
  view: (taken, own) => ({ players: taken.map((grab, seat) => ({ grab, loot: seat === own ? 71 : null })) }),
  redact: (event) => event,
  result: (taken) => (taken.includes(false) ? undefined : { ranking: [[1], [0]] }),
  concurrent: () => true,
  statistics: () => ({}),
}`;

const FILES = {
  'loot.mjs': `export default { game: { ...${GAME}, id: 'loot' } };`,
  'grab.mjs': `export default {
    game: { ...${GAME}, id: 'grab' },
    screens: new URL('./screens.js', import.meta.url),
    controls: {
      game: 'grab',
      initial: null,
      step: (ui, _input, { id = null }) => ({ ui, intents: [], frame: [], tones: [], panel: { gameId: id }, wakeAt: null }),
    },
  };`,
  'screens.js': 'throw "EINVAL";',
};

/** These come from the game's code, and are its author's in any language. */
const OWN = ['grab', 'Grab', 'loot', 'Loot', 'Players'];

export async function ownGamePages(context) {
  const folder = scratchFolder();
  for (const [name, code] of Object.entries(FILES)) writeFileSync(join(folder, name), code);
  const games = ['loot.mjs', 'grab.mjs'].flatMap((name) => ['--game', join(folder, name)]);
  const home = await table(context, { args: ['serve', ...games] });
  const host = await home.visit(home.hostKey, { own: OWN });
  await host.see('For 2 players');
  await host.look('so it gets the general page');
  await host.go('#/new/grab', 'Who is playing?');
  await host.enter('Name of seat 1', 'Maximiliane');
  await host.tap('Start', 'Play for Cyan');
  await host.tap('Show what Maximiliane sees', 'Hide what');
  await host.tap('Hint', 'Try');
  await host.tap(css('.answers button'), "Cyan's turn");
  await host.go('#/board/grab', 'So far');
  const game = home.gameAt((await home.api('GET', '/games'))[0].id);
  await game.play({ type: 'grab', seat: 1 });
  await host.go(game.route, 'Play again');
  await host.go(`${game.route}/statistics`, css('.charts > *'));
}
