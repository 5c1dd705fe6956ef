/** Everything that a host may say, fed to a real page where it would show. */
import { expect } from 'vitest';
import { hostKeys } from '../../catalogues.ts';
import { english, messages } from './made-up.ts';
import { css, note, tally } from './rig.ts';
import { seated, table } from './table.ts';

const DEVICES = /^(bluetooth|camera|device|dice|gateway|pi|pins|serial|station|wizard|wled)\./;
const LINKS = /^(broker|link)\./;

/** By a value's name. Any other is a number. */
const PLAUSIBLE = [
  [/^(path|file|port|device|source|camera|folder)$/, '/dev/serial/by-id/usb-1a86_USB2.0-Serial-if00-port0'],
  [/^(broker|url|address|host)$/, 'mqtt://192.168.100.200:1883'],
  [/^(reason|code|fault)$/, 'ECONNREFUSED'],
  [/^(names|victims|players)$/, ['Maximiliane', 'Väinö', 'Chloé']],
  [/^(name|victim|other|owner|team|first|second|winner|loser)$/, 'Maximiliane'],
  [/^game$/, 'Mölkky'],
];

/** A key with values, once for each case of its longest `select`, and both in the singular and the plural. */
function textsOf(key) {
  const named = Object.entries(messages[key].values);
  const cases = Math.max(1, ...named.map(([, kind]) => (kind === 'text' ? 1 : kind === 'number' ? 2 : kind.length)));
  const valueOf = (name, kind, turn) => {
    if (kind === 'text') return PLAUSIBLE.find(([names]) => names.test(name))?.[1] ?? 120;
    // A case that the pattern does not name may be shown as it is.
    return kind === 'number' ? [12, 1][turn % 2] : kind[turn % kind.length].replace(/^other$/, '7');
  };
  return Array.from({ length: cases }, (_, turn) => ({
    key,
    values: Object.fromEntries(named.map(([name, kind]) => [name, valueOf(name, kind, turn)])),
    code: 'refused',
    message: english[key],
  }));
}

/** In the page, since there are many hundreds. Each text is inspected alone, as soon as it is drawn. */
async function showEach({ texts, place }) {
  const { walk } = window;
  const turn = () => new Promise((done) => scheduler.postTask(done));
  // Any button that asks the table will do.
  const ask = document.querySelector('.beside .row > button[aria-disabled]:last-child');
  const places = {
    async toast(text) {
      walk.refusal = text;
      ask.click();
      do await turn();
      while (!document.querySelector('.toast p'));
      return document.querySelector('.toast');
    },
    async hardware(text) {
      walk.hear('boards', { ludo: { gameId: null, hardware: [{ ...text, name: '/dev/ttyUSB0', state: 'failed' }] } });
      await turn();
      return document.querySelector('dialog') ?? document.body;
    },
    async link(text) {
      walk.hear('link', { host: null, guests: [], away: true, notices: [text.message], noticeTexts: [text] });
      await turn();
      return document.body;
    },
  };
  const looks = [];
  for (const text of texts) looks.push(walk.look([], await places[place](text)));
  walk.refusal = undefined;
  return { findings: looks.flatMap(({ findings }) => findings), seen: looks.flatMap(({ seen }) => seen) };
}

export async function refusalsAndStates(context) {
  const home = await table(context);
  const game = await home.start('ludo', { seats: [0, 3], first: 0 }, seated('Aino'));
  const host = await home.visit(home.hostKey);
  await host.go(game.route, 'Roll the die');
  // A message with markup is a page's own, though its key begins like a refusal's.
  const keys = hostKeys(Object.keys(english)).filter((key) => !messages[key].hasTags);

  // The words of each topic are fetched when its first key comes.
  const link = { host: null, guests: [], away: false, notices: [] };
  await host.hear('link', { ...link, noticeTexts: keys.map((key) => textsOf(key)[0]) });
  await host.settle();
  await host.see(css('.banners:has(p):not(:has(p:empty))'));
  await host.hear('link', link);

  async function show(place, some) {
    const texts = some.flatMap(textsOf);
    const shown = await host.page.evaluate(showEach, { place, texts });
    note(place, shown, tally.fed);
    await host.look(undefined, place, tally.fed);
    expect(some.filter((key) => !shown.seen.includes(key)).join()).toBe('');
    await context.annotate(`${place}: ${texts.length} texts of ${some.length} keys`);
  }
  await show('toast', keys);
  await host.press(css('.toast p'));
  await show(
    'link',
    keys.filter((key) => LINKS.test(key)),
  );
  await host.hear('link', link);
  await show(
    'hardware',
    keys.filter((key) => DEVICES.test(key)),
  );
  await host.tap('Needs a look');
  await show(
    'hardware',
    keys.filter((key) => DEVICES.test(key)),
  );
}
