import { readFileSync } from 'node:fs';
import { expectAccessible, TV } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, LOST_TABLE, says, shows } from './family.ts';
import { doubleTap, SMALL } from './finger.ts';
import { named, pin } from './molkky-rig.ts';
import { wifiTo } from './wifi.ts';

const SLOW = { timeout: 240_000 };
const link = (page, name) => page.getByRole('link', { name, exact: true });
const card = (page, match) => page.locator(`[data-match="${match}"]`).first();
const shot = (page, name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

// prettier-ignore
const TEAMS = [
  'Alder', 'Birch', 'Cedar', 'Dogwood', 'Elm', 'Fir', 'Ginkgo', 'Hazel',
  'Ironwood', 'Juniper', 'Kuusi', 'Larch', 'Mänty', 'Nutmeg', 'Oak', '=Pine',
];
const SHEET = ['Team\tPlayer 1\tPlayer 2', ...TEAMS.map((team, seed) => `${team}\tAnna\tPlayer ${seed}`)].join('\r\n');

/*
 * The day, worked out beforehand. The better seed wins 50–20, with these exceptions.
 * Pool A: Alder beats Hazel 50–40, Hazel beats Ironwood 50–8, and Ironwood beats Alder 50–20. Their points among
 *   themselves are 70, 90 and 58, so Hazel wins the pool from Alder.
 * Pool B: Ginkgo gives Juniper a walkover, so Juniper is second behind Birch.
 * Pool C: a throw of Cedar's is entered wrongly, which lets Fir win. Once it is corrected, Cedar wins the pool from Fir.
 * Pool D: Dogwood wins it from Elm.
 * Hazel, Dogwood, Alder and Cedar then beat Juniper, Fir, Birch and Elm. Dogwood beats Hazel, and Alder beats Cedar.
 */
const [WALKOVER, MISTAKEN] = ['pool-6-9', 'pool-2-5'];
const SURPRISES = { 'pool-0-7': [0, 10], 'pool-7-8': [7, 2], 'pool-0-8': [8, 5] };
const RANKING = [[0], [3], [2], [7], [1, 4, 5, 9], [6, 8, 10, 11], [12, 13, 14, 15]];

/** Every throw of a match, in order. Whoever starts is drawn, and makes no difference. */
function throwsOf({ id, entrants }, first) {
  const [winner, each] = SURPRISES[id] ?? [Math.min(...entrants), 5];
  const lists =
    id === MISTAKEN
      ? [[12, 12, 12, 12, 1], first === 0 ? [12, 12, 12, 11, 3] : [12, 12, 12, 11, 1, 2]]
      : entrants.map((entrant, seat) =>
          entrant === winner ? [12, 12, 12, 12, 2] : [each, each, each, each, ...(seat === first ? [0] : [])],
        );
  return lists[first].flatMap((_, round) =>
    [first, 1 - first].flatMap((seat) => (round < lists[seat].length ? { seat, points: lists[seat][round] } : [])),
  );
}

async function tapIn(phone, { points }) {
  const revision = Number(await phone.getAttribute('main', 'data-revision'));
  if (points > 0) await pin(phone, points).tap();
  await button(phone.locator('.pad'), points > 0 ? `Score ${points}` : /^Miss/).tap();
  await phone.locator(`main[data-revision="${revision + 1}"]`).waitFor();
}

test("a club's Saturday takes one pasted list and one scan for each court", SLOW, async (context) => {
  const home = await family(context);
  const host = await home.open(home.hostKey, SMALL);
  await link(host, 'New tournament').tap();
  await host.getByLabel('Name', { exact: true }).fill('Saturday cup');
  await host.getByLabel('Teams and players').fill(SHEET);
  await says(host, '16 teams');
  await host.getByText('32 matches, in 4 pools of 4 and a knock-out of 8.').waitFor();
  await shot(host, 'new');
  await expectAccessible(host);
  await doubleTap(button(host, 'Make the draw'), () => says(host, 'On the courts'));
  const [{ id }, ...others] = await home.api('GET', '/tournaments');
  expect(others).toEqual([]);
  const see = () => home.api('GET', `/tournaments/${id}`);
  await shot(host, 'host-now');

  await link(host, 'Organise').tap();
  const wifi = await wifiTo(home.port);
  const [keys, phones] = [[], []];
  for (const court of [1, 2, 3, 4]) {
    await button(host, `Scorer for court ${court}`).tap();
    keys[court] = (await host.getByLabel('The link', { exact: true }).inputValue()).split('#key=')[1];
    phones[court] = await home.browser.open(`${court === 3 ? wifi.address : home.address}#key=${keys[court]}`, SMALL);
    await says(host, 'The phone is in.');
    await button(host, 'Done').tap();
  }
  const tv = await home.open(undefined, TV);
  await button(host, 'Add a TV').tap();
  await host.getByLabel('The six digits').fill(await tv.getByText(/^\d{3} ?\d{3}$/).textContent());
  await button(host, 'Add the screen').tap();
  await says(tv, 'Saturday cup');
  await shot(host, 'organise');
  await shot(phones[1], 'scorer');
  await expectAccessible(phones[1]);

  await link(host, 'Matches').tap();
  await card(host, WALKOVER).getByRole('button').tap();
  await shot(host, 'match-dialog');
  await expectAccessible(host);
  await button(host, 'Walkover to Juniper').tap();
  await host.getByText('Juniper would beat Ginkgo.').waitFor();
  await button(host, 'Yes, do it').tap();
  await card(host, WALKOVER).getByText('Walkover').waitFor();

  async function start(match) {
    const phone = phones[match.court];
    await doubleTap(button(phone, `Start ${match.entrants.map((entrant) => TEAMS[entrant]).join(' against ')}`), () =>
      phone.locator('.scoreboard').waitFor(),
    );
    const game = await phone.getAttribute('main', 'data-game');
    const { view, revision } = await home.api('GET', `/games/${game}`);
    expect(revision).toBe(0);
    return { ...match, phone, game, throws: throwsOf(match, view.turn), sent: 0 };
  }

  /** To keep the day short, most throws are sent with the scorer's key, and the winning one is tapped in. */
  async function send(playing, count) {
    const { phone, game, court, throws } = playing;
    for (; playing.sent < count; playing.sent++) {
      const command = { id: `${playing.sent}`, action: { type: 'throw', ...throws[playing.sent] } };
      await home.api('POST', `/games/${game}/commands`, command, keys[court]);
    }
    await phone.locator(`main[data-revision="${count}"]`).waitFor();
  }

  async function correct({ phone }) {
    await says(phone, 'Fir wins!');
    await button(phone, /^Correct round 5: .*Cedar/).tap();
    await button(phone.getByRole('dialog'), '2').tap();
    await phone.getByText('Cedar would beat Fir.').scrollIntoViewIfNeeded();
    await shot(phone, 'correction');
    await button(phone, 'Correct it').tap();
    await says(phone, 'Cedar wins!');
  }

  async function finish(playing) {
    await send(playing, playing.throws.length - 1);
    await tapIn(playing.phone, playing.throws.at(-1));
    if (playing.id === MISTAKEN) await correct(playing);
    await shot(playing.phone, 'finished');
    await link(playing.phone, 'On to the next match').tap();
  }

  async function finishOutOfRange(playing) {
    const { phone, throws, sent } = playing;
    wifi.loses = ['up', 'down'];
    for (const one of throws.slice(sent)) await tapIn(phone, one);
    await says(phone, /wins!$/);
    await shot(phone, 'out-of-range');
    expect((await see()).matches.find((match) => match.id === playing.id).state).toBe('playing');
    wifi.comeBack();
    await link(phone, 'On to the next match').tap();
  }

  for (let wave = 1, now; !(now = await see()).over; wave++) {
    const playing = await Promise.all(now.matches.filter(({ state }) => state === 'ready').map(start));
    expect(playing.length).toBeGreaterThan(0);
    if (wave === 2) {
      await Promise.all(playing.map((one) => send(one, 4)));
      const before = await see();
      await home.kill();
      await tv.getByText('The table is out of reach').waitFor();
      await home.restart();
      expect(await see()).toEqual(before);
      for (const page of [tv, ...phones.slice(1)])
        await page.getByText('The table is out of reach').waitFor({ state: 'detached' });
      await Promise.all(playing.map((one) => send(one, 6)));
      for (const one of playing) await card(tv, one.id).getByText('36', { exact: true }).first().waitFor();
      await shot(tv, 'tv-pools');
    }
    await Promise.all(playing.map((one) => (wave === 2 && one.court === 3 ? finishOutOfRange : finish)(one)));
    if (wave === 7) await shot(tv, 'tv-knockout');
  }

  expect((await see()).ranking).toEqual(RANKING);
  await expect
    .poll(() => tv.locator('.ranking li').allTextContents())
    .toEqual([
      ...['1stAlder', '2ndDogwood', '3rdCedar', '4thHazel', '5thBirch, Elm, Fir and Juniper'],
      ...['9thGinkgo, Ironwood, Kuusi and Larch', '13thMänty, Nutmeg, Oak and =Pine'],
    ]);
  expect(await tv.getByRole('table', { name: 'Pool A' }).getByRole('rowheader').allTextContents()).toEqual([
    '1HazelAhead on points among those tied',
    '2AlderAhead on points among those tied',
    ...['3Ironwood', '4=Pine'],
  ]);
  await shot(tv, 'tv-end');
  await expectAccessible(tv);
  expect(await home.api('GET', '/games')).toHaveLength(31);
  // Every team has an Anna, and no two of them are one person.
  expect((await home.api('GET', '/people')).filter(({ name }) => name === 'Anna')).toHaveLength(16);

  const [download] = await Promise.all([host.waitForEvent('download'), button(host, 'Matches as CSV').tap()]);
  const lines = readFileSync(await download.path(), 'utf8').split('\r\n');
  expect(lines).toHaveLength(34);
  expect(lines[1]).toBe(`"Pool A, round 1",1,"Alder","'=Pine","Finished","Alder",1,0,50,20,""`);
  await host.pdf({ path: process.env.SHOTS && `${process.env.SHOTS}/print.pdf` });
  await host.emulateMedia({ media: 'print' });
  expect(await host.locator('.schedule tr:visible').count()).toBe(33);
  expect(await host.locator('nav:visible').count()).toBe(0);
  expect(home.browser.errors.filter((error) => !LOST_TABLE.test(error))).toEqual([]);
});

test('the organiser mends the day from a phone, and a team finds its next match on its own', SLOW, async (context) => {
  const home = await family(context);
  const long = 'W'.repeat(40);
  const entrants = named('Oak', 'Elm', '<b>Fir</b>', long);
  const options = { rules: { games: 3 } };
  const { id } = await home.api('POST', '/tournaments', {
    name: 'Cup',
    game: 'molkky',
    options,
    entrants,
    pools: 0,
    courts: 1,
  });
  const see = async () =>
    Object.fromEntries((await home.api('GET', `/tournaments/${id}`)).matches.map((one) => [one.id, one]));
  const host = await home.open(home.hostKey, SMALL);
  await host.getByRole('link', { name: /^Cup/ }).tap();
  await link(host, 'Organise').tap();
  await button(host, 'QR code for the teams').tap();
  const team = await home.open(
    (await host.getByLabel('The link', { exact: true }).inputValue()).split('#key=')[1],
    SMALL,
  );
  await button(host, 'Close').tap();
  await team.getByLabel('Find your team').selectOption('Elm');
  await team.getByText('You are next, on the first court that comes free.').waitFor();
  await doubleTap(button(host, 'Add a court'), () => host.getByRole('switch', { name: 'Court 2' }).waitFor());
  await team.getByText('Go to court 2.').waitFor();
  await shot(team, 'team');
  await expectAccessible(team);

  await button(host, 'Add a late team').tap();
  await host.getByLabel('Name', { exact: true }).fill('oak');
  await button(host, 'Add the team').tap();
  await host.getByRole('dialog').getByText('Two entrants are called oak.').waitFor();
  await button(host, 'Cancel').tap();
  await host.getByLabel('Name', { exact: true }).fill('Yew');
  await button(host, 'Add the team').tap();
  await host.getByText(`Semi-final 1: ${long} would no longer have a place in it.`).waitFor();
  await button(host, 'Yes, do it').tap();
  await button(host, 'Change Yew').tap();
  await button(host, 'Withdraw the team').tap();
  await host.getByText(`Quarter-final 2: ${long} would beat Yew.`).waitFor();
  await button(host, 'Yes, do it').tap();
  await host.getByText('Withdrawn').waitFor();
  await expectAccessible(host);

  async function enter(match, scores, winner?) {
    await card(host, match).getByRole('button').tap();
    for (const [name, [games, points]] of Object.entries(scores)) {
      await host.getByLabel(`Games of ${name}`).fill(`${games}`);
      await host.getByLabel(`Points of ${name}`).fill(`${points}`);
    }
    // Games and points disagree, so the form does not guess.
    if (winner) expect(await host.getByLabel('Winner').inputValue()).toBe('');
    if (winner) await host.getByLabel('Winner').selectOption(winner);
    await button(host, 'Enter the result').tap();
  }
  await link(host, 'Bracket').tap();
  await enter('knockout-2', { Oak: [2, 100], [long]: [0, 61] });
  await enter('knockout-3', { Elm: [2, 120], '<b>Fir</b>': [1, 133] }, 'Elm');
  await enter('knockout-1', { Oak: [1, 99], Elm: [2, 1400] });
  await host.getByText('That is more than 150 points.').waitFor();
  await button(host, 'Cancel').tap();
  await host.getByLabel('Points of Elm').fill('140');
  await shot(host, 'paper');
  await button(host, 'Enter the result').tap();
  await card(host, 'knockout-1').getByText('2 (140)').waitFor();
  await shot(host, 'bracket');
  await expectAccessible(host);

  await enter('knockout-3', { Elm: [1, 120], '<b>Fir</b>': [2, 133] });
  await host.getByText('Semi-final 2: <b>Fir</b> would beat Elm.').waitFor();
  await host.getByText('Final: Oak against Elm has begun, and would stand as played.').waitFor();
  await shot(host, 'confirm');
  expect((await see())['knockout-3'].result.winner).toBe(1);
  await button(host, 'Yes, do it').tap();
  await card(host, 'knockout-1').getByText('Stands as played').waitFor();
  expect((await see())['knockout-1']).toMatchObject({ entrants: [0, 1], result: { winner: 1 } });

  await card(host, 'third').getByRole('button').tap();
  await host.goBack();
  await host.getByRole('dialog').waitFor({ state: 'detached' });
  await link(host, 'Now').tap();
  await button(host, /^Start/).tap();
  await host.locator('.scoreboard').waitFor();
  await home.api('POST', `/tournaments/${id}/changes`, { type: 'walkover', match: 'third', winner: 2 });
  await host.getByText('The organiser has settled this match').waitFor();
  await shot(host, 'settled');
  await team.reload();
  await team.getByText('You finished 1st.').waitFor();
  expect(home.browser.errors.filter((error) => !error.includes('422'))).toEqual([]);
});

test(
  'phones and the TV go on to the next tournament, and a scorer finds a match that it reopened',
  SLOW,
  async (context) => {
    const home = await family(context);
    const cup = {
      game: 'molkky',
      options: { first: 0, rules: { target: 10 } },
      entrants: named('Oak', 'Elm', 'Fir', 'Yew'),
      pools: 0,
      courts: 1,
    };
    const { id } = await home.api('POST', '/tournaments', { ...cup, name: 'First cup' });
    const keyFor = async (grant) => (await home.api('POST', '/keys', grant)).key;
    const tv = await home.open(await keyFor({ role: 'spectator', tournament: id }), TV);
    const phone = await home.open(await keyFor({ role: 'scorer', tournament: id, court: 1 }), SMALL);
    await button(phone, 'Start Oak against Yew').tap();
    await says(phone, 'Oak starts');
    await tapIn(phone, { points: 10 });
    await link(phone, 'On to the next match').tap();
    await button(phone, 'Start Elm against Fir').tap();
    await link(phone, 'Back to the tournament').tap();
    await phone.getByText('Correct an earlier match').tap();
    await link(phone, 'Open Oak against Yew').tap();
    await button(phone, 'Undo').tap();
    await phone.getByText('Final: Oak would no longer have a place in it.').waitFor();
    await button(phone, 'Yes, do it').tap();
    await link(phone, 'Back to the tournament').tap();
    await link(phone, 'Open Oak against Yew').tap();
    await says(phone, 'Oak starts');

    const guest = await home.open((await home.api('PUT', `/tournaments/${id}/key`)).key, SMALL);
    const next = await home.api('POST', '/tournaments', { ...cup, name: 'Second cup' });
    const host = await home.open(home.hostKey, SMALL);
    await host.goto(`${home.address}#/tournament/${next.id}/organise`);
    await button(host, 'Add a TV').tap();
    await button(host, /^Screen 1,/).tap();
    await says(tv, 'Second cup');
    await tv.getByRole('img', { name: 'QR code' }).waitFor();
    await guest.reload();
    await says(guest, 'First cup');

    const ludo = await home.start();
    await phone.goto(`${home.address}#key=${await ludo.keyFor(0)}`);
    await shows(phone, ludo.id);
    const newTab = await phone.context().newPage();
    await newTab.goto(home.address);
    expect(await newTab.locator('main[data-game]').getAttribute('data-game')).toBe(ludo.id);
  },
);
