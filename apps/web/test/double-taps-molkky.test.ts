import { createRandom } from '@tablelit/core';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { doubleTap, middleOf, settled, SMALL, tapQuickly, tapUnawares } from './finger.ts';
import { pin, scores, thrower } from './molkky-rig.ts';

const SLOW = { timeout: 240_000 };
const PATIENT = { timeout: 20_000, interval: 20 };

/** The host's phone, in a hand that taps everything twice. It notes each action that it means, and checks the record. */
async function clumsyHost(context, options) {
  const home = await family(context, options);
  const page = await home.open(home.hostKey, SMALL);
  const intended = [];
  const counts = { doubleTaps: 0 };
  const gameId = () => page.url().split('/').at(-1);
  const see = () => home.api('GET', `/games/${gameId()}`);
  const record = () => home.api('GET', `/games/${gameId()}/record`);
  const expectRecord = async () => expect((await record()).actions).toEqual(intended);

  /** The second tap waits for what the first one brings, so that it lands on the worst that it could. */
  async function twice(target, brings) {
    counts.doubleTaps++;
    await doubleTap(target, typeof brings === 'function' ? brings : () => brings?.waitFor());
  }

  /** Waits until the page shows the revision that `work` makes. */
  async function changing(work) {
    await expectRecord();
    const { revision } = await see();
    await work(() => page.locator(`[data-revision="${revision + 1}"]`).waitFor());
  }

  async function move(target, action) {
    await changing((shown) => twice(target, shown));
    intended.push(action);
  }

  async function start() {
    await page.getByLabel('Who starts').selectOption('Team 1');
    await twice(button(page, 'Start'), () => says(page, 'Team 1 starts'));
  }

  async function playAgain() {
    await expectRecord();
    const played = intended.splice(0).length;
    await twice(button(page, 'Play again'), () => says(page, /starts$/));
    await expectRecord();
    expect([(await home.api('GET', '/games')).length, home.browser.errors]).toEqual([2, []]);
    await context.annotate(`${counts.doubleTaps} double taps, and ${played} actions in the record`);
  }
  return { home, page, intended, see, record, expectRecord, twice, changing, move, start, playAgain };
}

test('a match of several games, tapped in twice over, holds only what was meant', SLOW, async (context) => {
  const { page, intended, see, record, twice, changing, move, start, playAgain } = await clumsyHost(context);
  const random = createRandom(16);
  const dialog = page.getByRole('dialog');

  await twice(page.getByRole('link', { name: 'New game of Mölkky' }), page.getByLabel('Name of team 2'));
  await twice(button(page, 'Add a team'), page.getByLabel('Name of team 3'));
  await twice(page.getByLabel('40', { exact: true }));
  await twice(page.getByLabel('3', { exact: true }), page.getByText('Won on'));
  await start();
  expect((await record()).options).toMatchObject({ teams: { length: 3 }, rules: { target: 40, games: 3 } });

  async function score(pins) {
    const seat = (await see()).view.turn;
    for (const number of pins) await twice(pin(page, number));
    const thrown = pins.length === 1 ? { points: pins[0] } : { pins };
    await move(button(page, `Score ${thrown.points ?? pins.length}`), { type: 'throw', seat, ...thrown });
  }
  await score([3, 10, 4]);
  await move(button(page, 'Miss'), { type: 'throw', seat: 1, points: 0 });
  await move(button(page, 'Foul'), { type: 'foul', seat: 2 });
  await score([9]);
  await changing((shown) => twice(button(page, 'Undo'), shown));
  intended.pop();

  // Quick play that is meant still works, by finger and by key.
  await changing(async (shown) => {
    const points = [await middleOf(pin(page, 7)), await middleOf(pin(page, 8)), await middleOf(button(page, 'Score'))];
    await tapQuickly(page, points, { gapMs: 120 });
    await shown();
  });
  intended.push({ type: 'throw', seat: 0, pins: [7, 8] });
  for (const seat of [1, 2]) {
    await changing(async (shown) => [await button(page, 'Miss').press('Enter'), await shown()]);
    intended.push({ type: 'throw', seat, points: 0 });
  }

  await twice(button(page, /^Correct round 1.2: Team 2/), dialog);
  expect(await dialog.locator('[aria-pressed=true]').count()).toBe(0);
  await twice(button(dialog, '11'), button(dialog, 'Correct it'));
  await changing((shown) =>
    twice(button(dialog, 'Correct it'), () => Promise.all([shown(), dialog.waitFor({ state: 'hidden' })])),
  );
  intended[4] = { type: 'throw', seat: 1, points: 11 };

  await twice(button(page, 'A team joins or leaves'), dialog);
  const team = { name: 'Team 4', players: [], headStart: 0, neverOut: false };
  await move(button(dialog, 'Join'), { type: 'join', seat: 3, team });
  for (const seat of [2, 3]) {
    await twice(button(dialog, `Team ${seat + 1} leaves`), button(dialog, 'Yes, it leaves'));
    await move(button(dialog, 'Yes, it leaves'), { type: 'leave', seat });
  }
  await twice(button(dialog, 'Close'), () => dialog.waitFor({ state: 'hidden' }));

  for (let { view } = await see(); view.turn !== null; { view } = await see()) {
    await score([Math.min(view.teams[view.turn].needs, 9 + Math.floor(random() * 4))]);
  }
  expect((await see()).view.game).toBeGreaterThan(1);
  await playAgain();
  expect(await scores(page)).toEqual(['0', '0']);
});

test('a match with simulated pins, tapped twice over, holds only what was meant', SLOW, async (context) => {
  const host = await clumsyHost(context, { args: ['molkky', '--simulate'] });
  const { home, page, intended, twice, changing, move } = host;
  const toss = thrower(home);
  const automatic = page.getByRole('switch', { name: /Score by itself/ });

  await twice(page.getByRole('link', { name: 'Pins' }), automatic);
  for (const name of ['Pair all twelve', 'Pair pin 4']) {
    await twice(button(page, name), button(page, 'Stop pairing'));
    await twice(button(page, 'Stop pairing'), button(page, 'They all stand'));
  }
  await twice(automatic, () => expect.poll(() => automatic.isChecked(), PATIENT).toBe(true));
  await page.goto(`${home.address}#/new/molkky`);
  await page.getByText('All twelve pins are standing').waitFor();
  await twice(page.getByLabel('40', { exact: true }));
  await page.getByLabel('Players and handicap of team 1').tap();
  await page.getByLabel('Head start').first().fill('30');
  await host.start();

  // Two throws are made while a doubtful one waits. The first is dismissed, and the taps on it go with it.
  const simulator = page.getByRole('group', { name: 'The simulated throw' });
  await twice(button(simulator, 'Pin 9'));
  await twice(button(page, 'Throw'));
  await page.getByText('Pin 9 may be leaning').waitFor();
  await toss([7], [1]);
  await page.getByText('A later throw waits.').waitFor();
  await toss([5]);
  await page.getByText('2 later throws wait.').waitFor();
  await twice(pin(page, 12), button(page, 'Confirm 12'));
  await twice(button(page, 'That was no throw'), button(page, 'Confirm 7'));
  await twice(pin(page, 1), button(page, 'Confirm 2'));
  await twice(button(page, 'Confirm 2'), button(page, 'Confirm 5'));
  await twice(button(page, 'That was no throw'), button(page, 'Score'));
  await toss([5]);
  await expect.poll(() => scores(page), PATIENT).toEqual(['32', '5']);
  intended.push({ type: 'throw', seat: 0, pins: [7, 1] }, { type: 'throw', seat: 1, pins: [5] });

  // The automatic throw was wrong. It is undone, and the right one is taken at the first asking.
  await changing((shown) => twice(button(page, 'Undo'), shown));
  intended.pop();
  await twice(pin(page, 6));
  await move(button(page, 'Score 6'), { type: 'throw', seat: 1, points: 6 });

  // A tap that was aimed at one team's turn does not land on the next.
  await changing(async (shown) =>
    tapUnawares(page, await middleOf(button(page, 'Miss')), async () => {
      await toss([3]);
      await shown();
      await settled(page);
    }),
  );
  intended.push({ type: 'throw', seat: 0, pins: [3] });
  await move(button(page, 'Miss'), { type: 'throw', seat: 1, points: 0 });
  await twice(pin(page, 5));
  await move(button(page, 'Score 5'), { type: 'throw', seat: 0, points: 5 });
  await host.playAgain();
});
