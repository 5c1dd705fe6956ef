import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ourGames } from '@tablelit/games';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { chainOrder } from '../src/grid.ts';
import { loadGames, moduleFault } from '../src/modules.ts';
import { limitFiles, readGames, readSetup, refuseFault } from '../src/setup.ts';
import { readWiring } from '../src/wiring.ts';
import lamps from './lamps.js';

const LAMPS = fileURLToPath(new URL('lamps.js', import.meta.url));

function written(name, text, folder = scratchFolder()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const moduleOf = (code, folder?) => written('mine.mjs', `import lamps from '${pathToFileURL(LAMPS)}'; ${code}`, folder);
const withGame = (members) => ({ game: { ...lamps.game, ...members } });
const withWords = (translations) => ({ ...lamps, messages: { 'lamps.full': '{column} is full.' }, translations });
const withLayout = (layout) => ({ ...lamps, controls: { ...lamps.controls, layout } });

test.each([
  [withGame({ id: 'two words' }), '"game.id" must be at most 40 letters'],
  [withGame({ id: 'x'.repeat(41) }), '"game.id" must be at most 40 letters'],
  [withGame({ id: 'history' }), '"game.id" is a word that Tablelit uses'],
  [withGame({ id: '__proto__' }), '"game.id" is a word that Tablelit uses'],
  [withGame({ view: undefined }), '"game.view" is missing.'],
  [withGame({ apply: async () => 0 }), '"game.apply" must be a function that is not async.'],
  [withGame({ bots: {} }), '"game.bots.random" is missing.'],
  [withGame({ example: { players: -1 } }), '"game.example" does not make a game'],
  [{ ...withGame({ id: 'other' }), controls: lamps.controls }, '"controls.game" must be the game\'s id, "other".'],
  [withLayout({ lights: 7, columns: 3, switches: [] }), '"controls.layout" must have as many'],
  [withLayout({ lights: -1, switches: [] }), '"controls.layout.lights" must be 0 or more'],
  [{ ...lamps, title: 4 }, '"title" must be of the type string.'],
  [{ ...lamps, schemas: { action: {} } }, '"schemas.action" must be a schema'],
  [{ ...lamps, screens: new URL('https://example.invalid/a.js') }, '"screens" must be the path or'],
  [withWords({ fi: 'Sarake' }), '"translations.fi" must be an object of patterns'],
  [withWords({ Finnish: {} }), '"translations" has "Finnish", but wants the tag of a language'],
  [withWords({ fi: { 'lamps.ful': 'Täynnä' } }), 'In "translations.fi", "lamps.ful" has no English'],
  [withWords({ fi: { 'lamps.full': '{sarake} on täynnä' } }), 'names {sarake}, which its English does not'],
  [withWords({ fi: { 'lamps.full': '{column on täynnä' } }), '"lamps.full" is not an ICU message'],
  [withWords({ fi: { 'lamps.full': 'x'.repeat(2001) } }), 'is longer than 2000 characters'],
  [{ ...lamps, screen: 'a.js' }, 'A module has no "screen". Did you mean "screens"?'],
])('bad module %# is told what is wrong with which member', (module, message) => {
  expect(moduleFault(module)).toContain(message);
});

test('our own games pass the checks, which a start therefore skips', () => {
  expect(ourGames.map(moduleFault)).toEqual([undefined, undefined, undefined]);
});

test('a module with one of our ids keeps what it does not bring, and finds its screens beside itself', async () => {
  const folder = scratchFolder();
  const screens = pathToFileURL(written('screens.js', '', folder));
  const game = "{ ...lamps.game, id: 'ludo', hostActions: undefined }";
  const file = moduleOf(`export default { game: ${game}, screens: 'screens.js', invariants: {} };`, folder);
  const [ludo, ...others] = await readGames({ game: [file, file] });
  expect(ludo).toMatchObject({ title: 'Ludo', screens, game: { example: { players: 2 }, hostActions: [] } });
  expect([ludo.controls, ludo.schemas, others.length]).toEqual([ourGames[0].controls, ourGames[0].schemas, 2]);
});

test('each module that fails is named, and the others load', async () => {
  const files = [LAMPS, moduleOf('export default lamps;'), moduleOf('throw new Error("oh");'), 'absent.js'];
  const faults = [];
  const modules = await loadGames(files, ({ message }) => faults.push(message));
  expect(modules.map(({ game }) => game.id)).toEqual(['ludo', 'catan', 'molkky', 'lamps']);
  expect(faults).toEqual([
    `${files[1]} cannot be used. Its id "lamps" is taken by ${LAMPS}.`,
    `${files[2]} cannot be loaded (oh).`,
    'There is no file absent.js.',
  ]);
  expect(() => limitFiles([...Array(17).keys()].map(String), refuseFault)).toThrow('16 is not loaded');
});

test.each(['for (;;);', 'await new Promise(() => {});'])('the module "%s" is given up on', async (code) => {
  await expect(loadGames([moduleOf(code)], refuseFault, 300)).rejects.toThrow('mine.mjs has not finished loading');
});

const CONFIG = `games: [mine.mjs]
devices: [bell.mjs]
serial: { game: Lamps, serpentine: yes, Start corner: Bottom left }
settings: { houseRules: { lamps: { Fast: "1" }, ludo: { SafeHome: on } } }`;

test("a config's paths start from its folder, and what it says of a broken game is passed over", async () => {
  const [sound, broken] = [scratchFolder(), scratchFolder()];
  moduleOf('export default lamps;', sound);
  expect(await readSetup('serve', { config: written('a.yaml', CONFIG, sound) }, refuseFault)).toMatchObject({
    deviceFiles: [join(sound, 'bell.mjs')],
    board: { grid: { serpentine: true, startCorner: 'bottom-left' }, wiring: { ledCount: 6 } },
    settings: { houseRules: { lamps: { Fast: '1' } } },
  });

  const faults = [];
  const flags = { config: written('a.yaml', CONFIG, broken), wiring: written('w.yaml', 'game: lamps'), serial: 'x' };
  const { board, wiring, settings } = await readSetup('serve', flags, ({ message }) => faults.push(message));
  expect([board, wiring, settings]).toEqual([undefined, undefined, { houseRules: { ludo: { safeHome: true } } }]);
  expect(faults.join('\n')).toMatch(/no file .*mine\.mjs[^]*line 4: [^]*line 3: serial\.game: [^]*w\.yaml, line 1: /);
});

test.each([
  ['serial:\n  serpentine: true', /line 2: serial\.serpentine: .*ludo has none/],
  ['serial:\n  game: catan', /line 2: serial\.game: .*no "layout"/],
  ['serial:\n  game: lamps\n  ledOrder: 5-0\n  direction: rows', /line 4: .*"ledOrder" gives the order/],
  ['serial:\n  serpentin: true', /line 2: .*Did you mean "serpentine"/],
  ['settings:\n  houseRules:\n    lugo: {}', /line 3: .*Did you mean "ludo"/],
])('the config %j is refused by line', async (text, message) => {
  await expect(readSetup('ludo', { config: written('a.yaml', text), game: [LAMPS] }, refuseFault)).rejects.toThrow(
    message,
  );
});

test.each([
  [{}, [0, 1, 2, 3, 4, 5]],
  [{ serpentine: true }, [0, 1, 2, 5, 4, 3]],
  [{ startCorner: 'top-right' }, [2, 1, 0, 5, 4, 3]],
  [{ startCorner: 'bottom-left', serpentine: true }, [5, 4, 3, 0, 1, 2]],
  [{ direction: 'columns' }, [0, 2, 4, 1, 3, 5]],
  [{ direction: 'columns', startCorner: 'bottom-right', serpentine: true }, [5, 2, 1, 4, 3, 0]],
])('a chain with %j runs through the grid as %j', (grid, leds) => {
  expect(chainOrder(lamps.controls.layout, grid)).toEqual(leds);
});

test('a wiring file for a game that is not loaded is not sent to another command', () => {
  expect(() => readWiring(written('w.yaml', 'game: lugo'), { wanted: 'ludo' })).toThrow(/No game "lugo".*--game\.$/);
});

test("a grid's wiring file needs no tables and no LED count", () => {
  const text = 'game: lamps\nbuttons: [5, 6]\nstrips: [{ driver: spi }]\nserpentine: true\n';
  const read = (more) => readWiring(written('w.yaml', text + more), { modules: [lamps] });
  expect(read('')).toMatchObject({ strips: [{ leds: 6 }], switches: { a: 'gpio5', b: 'gpio6' }, lights: { 3: [5] } });
  expect(read('switches: { ALL: gpio6 }').switches).toEqual({ all: 'gpio6' });
  expect(() => read('lights: { 0: 1 }')).toThrow(/line 4: serpentine: "lights" gives the order/);
});
