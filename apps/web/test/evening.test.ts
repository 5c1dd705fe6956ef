import { TV } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, invite, LOST_TABLE, says } from './family.ts';
import { SMALL } from './finger.ts';
import { pin, scores } from './molkky-rig.ts';

const PATIENT = { timeout: 30_000 };

/** Opens a page, and keeps every snapshot that reaches it. */
async function screen(table, name, link, options = SMALL) {
  const page = await table.open(undefined, options);
  const snapshots = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      if (payload.startsWith('42["snapshot"')) snapshots.push(JSON.parse(payload.slice(2))[1]);
    }),
  );
  await page.goto('about:blank');
  await page.goto(link.replace(/^http:\/\/[^/]+\//, table.address));
  return { name, page, snapshots };
}

test(
  'three phones, a TV and a linked table are let in once, and follow all evening',
  { timeout: 300_000 },
  async (context) => {
    const [home, away] = [await family(context), await family(context)];
    await home.api('PATCH', '/settings', {
      pace: 100,
      mute: true,
      houseRules: { ludo: { tokenCount: 1, startOut: true } },
    });
    const [host, board] = [await home.open(home.hostKey, SMALL), await home.open(home.hostKey, SMALL)];
    const screens = [];
    const games = [];
    const see = (query = '') => home.api('GET', `/games/${games.at(-1)}${query}`);
    const pageOf = (name) => screens.find((one) => one.name === name).page;
    const shown = (page) => expect.poll(() => page.getAttribute('main', 'data-game'), PATIENT);

    /** Waits until there is exactly one more game, with these names, and every screen is in it. */
    async function allFollow(names) {
      await expect.poll(async () => (await home.api('GET', '/games')).length, PATIENT).toBe(games.length + 1);
      games.push((await home.api('GET', '/games'))[0].id);
      expect((await see()).players.map(({ name }) => name)).toEqual(names);
      await allInPlace();
    }

    /** Each screen is in the latest game as its own person, and was never sent another's seat or hand. */
    async function allInPlace() {
      const isOwn = (name) => (player) => [player, ...(player.members ?? [])].some((one) => one.name === name);
      const { id, players } = await see();
      await shown(host).toBe(id);
      for (const { name, page, snapshots } of screens) {
        await shown(page).toBe(id);
        const own = players.find(isOwn(name))?.seat ?? null;
        await expect.poll(() => [name, snapshots.at(-1).id, snapshots.at(-1).seat], PATIENT).toEqual([name, id, own]);
        for (const { seat, actions, view, players } of snapshots) {
          const hands = view.players?.filter(({ hand }) => hand) ?? [];
          const seats = [{ seat }, ...actions, ...hands].flatMap((one) => one.seat ?? []);
          expect([name, seats.filter((one) => one !== players.find(isOwn(name))?.seat)]).toEqual([name, []]);
        }
      }
    }

    /** Makes the first move on offer from outside the pages, until `isDone`. In Ludo, every roll is as high as is of use. */
    async function playUntil(isDone) {
      for (let now = await see(); !isDone(now); now = await see()) {
        const { turn, players } = now.view;
        const [offered] = (await see(`?seat=${turn}`)).actions;
        const action =
          offered.type === 'roll' ? { ...offered, die: Math.min(6, 60 - players[turn].tokens[0]) } : offered;
        expect(await home.api('POST', `/games/${now.id}/commands`, { id: `${now.revision}`, action })).toHaveProperty(
          'events',
        );
      }
    }

    async function rollOnOwnScreen() {
      await playUntil(({ view }) => view.phase === 'roll');
      const { view, players, revision } = await see();
      await button(pageOf(players.find(({ seat }) => seat === view.turn).name), /^Roll/).tap();
      await expect.poll(async () => (await see()).revision, PATIENT).toBeGreaterThan(revision);
    }

    async function startByButtons() {
      await says(board, 'Who is playing?');
      for (const seat of [0, 1, 2, 3])
        await button(board, /'s button$/)
          .nth(seat)
          .tap();
      await says(board, /^Playing: (\w+, ){2}\w+ and \w+$/);
      await board.keyboard.press('1+2+3+4');
    }

    async function setUp(title, ...people) {
      await host.getByRole('link', { name: 'Tablelit' }).tap();
      await host.getByRole('link', { name: `New game of ${title}` }).tap();
      for (const name of people) await button(host.getByRole('group', { name: /to seat$/ }), name).tap();
    }

    // Ludo by buttons. The host names the players, and lets every screen in.
    await board.getByRole('link', { name: 'Drawn board: Ludo' }).tap();
    await startByButtons();
    await host.getByRole('link', { name: /^Red, Cyan/ }).tap();
    await button(host, 'Settings').tap();
    const FAMILY = ['Anna', 'Ben', 'Cy', 'Bob'];
    for (const [seat, name] of FAMILY.entries()) {
      await host.getByLabel(`Name of seat ${seat + 1}`).fill(name);
      await host.keyboard.press('Tab');
      await expect.poll(async () => (await home.api('GET', '/people')).length, PATIENT).toBe(seat + 1);
    }
    await button(host, 'Close').tap();
    for (const name of FAMILY.slice(0, 3)) {
      screens.push(await screen(home, name, await invite(host, `Invite ${name}`)));
      await says(host, 'The phone is in.');
      await button(host, 'Close').tap();
    }

    const tv = await screen(home, 'TV', home.address, { ...TV, reducedMotion: 'reduce' });
    const code = await tv.page.getByText(/^\d{3} \d{3}$/).textContent();
    await button(host, 'Phones').tap();
    await button(host, 'Add a screen').tap();
    await host.getByLabel('The six digits').fill(code);
    await button(host, 'Add the screen').tap();
    await host.getByText('Screen 1').waitFor();
    await button(host, 'Close').tap();

    const guest = await screen(away, 'Bob', `${away.address}#key=${away.hostKey}`);
    await button(host, 'Link a board').tap();
    for (const name of ['Ben', 'Bob']) await host.getByRole('switch', { name }).tap();
    await button(host, 'Make the invite').tap();
    await button(guest.page, 'Join a board').tap();
    await guest.page.getByLabel('Paste the invite').fill(await host.getByLabel('The invite').inputValue());
    await button(guest.page, 'Join').tap();
    await guest.page.getByRole('link', { name: 'Play Ludo' }).first().tap();
    await button(host, 'Close').tap();
    screens.push(tv, guest);
    await allFollow(FAMILY);
    await rollOnOwnScreen();

    // The buttons start anew, and everyone keeps their seat.
    await button(board, 'New game').click();
    await startByButtons();
    await allFollow(FAMILY);
    await board.close();
    await rollOnOwnScreen();
    await button(host, 'Save').tap();
    await button(host.getByRole('dialog'), 'Save').tap();
    await host.getByText('is saved').first().waitFor();

    // Play again, from the linked table.
    await playUntil(({ result }) => result);
    await button(guest.page, 'Play again').tap();
    await allFollow(FAMILY);
    await rollOnOwnScreen();

    // A loaded save, and a crash in the middle of it.
    await host.getByRole('link', { name: 'Tablelit' }).tap();
    await button(host, /^Load /).tap();
    await allFollow(FAMILY);
    await home.kill();
    await tv.page.getByText('The table is out of reach').waitFor();
    await home.restart();
    for (const page of [host, ...screens.map((one) => one.page)])
      await page.locator('.banners .problem').first().waitFor({ state: 'detached' });
    await allInPlace();
    await rollOnOwnScreen();

    // Catan, with everyone in another seat and Cy sitting out.
    await setUp('Catan', 'Bob', 'Anna', 'Ben');
    await host.getByRole('radio', { name: '3', exact: true }).tap();
    await button(host, 'Start').tap();
    await allFollow(['Bob', 'Anna', 'Ben']);
    await playUntil(({ view }) => view.phase === 'roll');
    await allInPlace();
    for (const [seat, name] of ['Bob', 'Anna', 'Ben'].entries()) {
      await pageOf(name).getByRole('list', { name: 'Your cards' }).waitFor();
      const { snapshots } = screens.find((one) => one.name === name);
      await expect.poll(() => snapshots.at(-1).view, PATIENT).toEqual((await see(`?seat=${seat}`)).view);
    }
    await pageOf('Cy').getByText('You sit this game out').waitFor();
    for (const name of ['Cy', 'TV'])
      expect(await pageOf(name).getByRole('list', { name: 'Your cards' }).count()).toBe(0);

    // Mölkky, which Cy joins late. Each throw is entered on the thrower's own screen.
    await setUp('Mölkky', 'Bob');
    await host.getByLabel('Name of team 2').fill('Birch');
    await host.getByLabel('Players and handicap of team 2').tap();
    for (const name of ['Anna', 'Ben'])
      await button(host.getByRole('group', { name: 'People for team 2' }), name).tap();
    await host.getByLabel('Who starts').selectOption('Bob');
    await button(host, 'Start').tap();
    await allFollow(['Bob', 'Birch']);
    await button(host, 'A team joins or leaves').tap();
    await button(host.getByRole('group', { name: /to seat$/ }), 'Cy').tap();
    await button(host, 'Join').tap();
    await expect.poll(async () => (await see()).players.length, PATIENT).toBe(3);
    await allInPlace();
    for (const [name, number] of [
      ['Bob', 3],
      ['Anna', 4],
      ['Cy', 10],
    ]) {
      await pin(pageOf(name), number).tap();
      await button(pageOf(name), `Score ${number}`).tap();
    }
    await expect.poll(() => scores(tv.page), PATIENT).toEqual(['3', '4', '10']);
    for (let now = await see(); !now.result; now = await see()) {
      const action = { type: 'throw', seat: now.view.turn, points: now.view.turn === 2 ? 10 : 1 };
      await home.api('POST', `/games/${now.id}/commands`, { id: `${now.revision}`, action });
    }
    await tv.page.getByRole('table', { name: /today/ }).getByRole('row', { name: /^Cy/ }).waitFor();
    await allInPlace();

    expect((await home.api('GET', '/people')).map(({ name }) => name)).toEqual([...FAMILY, 'Birch']);
    expect([(await home.api('GET', '/keys')).length, (await home.api('GET', '/link')).guests.length]).toEqual([4, 1]);
    const unexpected = [...home.browser.errors, ...away.browser.errors].filter((error) => !LOST_TABLE.test(error));
    expect(unexpected).toEqual([]);
  },
);
