import { ludoLayout } from '@tablelit/controls';
import { runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { buildReadyMade } from '@tablelit/testing/peg-player';
import { expect, onTestFinished, test } from 'vitest';

function build(name, game) {
  const folder = scratchFolder();
  const player = buildReadyMade(name, folder);
  onTestFinished(player.pi.close);
  async function powerOn() {
    const table = await runTable([game, '--wiring', player.file, '--data', folder], { env: player.pi.env, seed: 1 });
    onTestFinished(() => table.stop('SIGKILL'));
    await expect.poll(table.output).toMatch(/Reading \d+ switches. Driving/);
    return table;
  }
  return { ...player, powerOn };
}

const brightest = (rgb) => Math.max(rgb >> 16, (rgb >> 8) & 255, rgb & 255);

test(
  'from a cold start, a six-tile game is played to its end by pins alone, over a power cut',
  { timeout: 180_000 },
  async () => {
    const { pi, wiring, sees, press, powerOn } = build('six-tile', 'catan');
    const places = Object.keys(wiring.lights);
    const [corners, edges, tiles] = [/^[^|]+[NS]$/, /\|/, /^-?\d,-?\d$/].map((form) =>
      places.filter((place) => form.test(place)),
    );
    const glowing = (some) => some.filter((place) => sees(place)[0] > 0 && brightest(sees(place)[0]) < 20);
    const isMine = (place) => sees(place)[0] === sees('turn')[0];
    const isWon = () => tiles.every((tile) => sees(tile)[0] > 0);
    /** Presses, and waits for the lights to answer. */
    async function act(...pressed) {
      const before = pi.leds();
      await press(...pressed);
      await expect.poll(pi.leds, { message: pressed.join() }).not.toEqual(before);
    }

    let table = await powerOn();
    await expect.poll(() => tiles.filter((tile) => sees(tile)[0] > 0).length).toBe(2);
    for (const button of ['endTurn', 'endTurn', 'roll']) await act(button);
    for (let placed = 0; placed < 8; placed++) {
      await expect.poll(() => glowing(corners)).not.toEqual([]);
      await act(glowing(corners)[0]);
      await expect.poll(() => glowing(edges)).not.toEqual([]);
      await act(...glowing(edges).at(-1).split('|'));
    }

    const [{ id }] = (await table.api('GET', '/games')).body;
    const see = async () => (await table.api('GET', `/games/${id}`)).body;
    /** A seven lights every tile, as a win does, so the table says when a press has counted. */
    async function play(place) {
      const { revision } = await see();
      await act(place);
      await expect.poll(async () => (await see()).revision, { message: place }).toBe(revision + 1);
      return see();
    }

    for (let turn = 0; ; turn++) {
      if (turn === 3) {
        const picture = corners.map(sees);
        await table.stop('SIGKILL');
        table = await powerOn();
        await expect.poll(() => corners.map(sees)).toEqual(picture);
      }
      if ((await play('roll')).view.phase === 'robber') {
        await expect.poll(() => glowing(tiles)).not.toEqual([]);
        await play(glowing(tiles)[0]);
      }
      const settlement = corners.find((corner) => isMine(corner) && sees(corner)[2] === 0);
      if ((await play(settlement ?? 'pointCard')).result) break;
      const colour = sees('turn')[0];
      await play('endTurn');
      await expect.poll(() => sees('turn')[0]).not.toBe(colour);
      await expect.poll(() => tiles.filter((tile) => sees(tile)[0] > 0).length).toBeLessThanOrEqual(1);
    }
    await expect.poll(isWon).toBe(true);

    const [, ...others] = (await table.api('GET', '/games')).body;
    const { view, result } = await see();
    expect([others, result.ranking[0], view.mode]).toEqual([[], [0], 'tabletop']);
    expect(view.players.map(({ cities, roads }) => [cities.length, roads.length])).toEqual(Array(4).fill([2, 2]));
    expect(await table.stop()).toBe(0);
    expect([pi.pins(), pi.leds().filter(Boolean)]).toEqual([{}, []]);
  },
);

test('the 19-tile board lights a corner on one strip and a road on the other', async () => {
  const { sees, press, powerOn } = build('19-tile', 'catan');
  await powerOn();
  for (const pressed of [['knight'], ['roll'], ['0,0,N'], ['0,0,N'], ['0,2,S', '0,3,N']]) await press(...pressed);
  await expect
    .poll(() => ['0,0,N', '0,2,S|0,3,N'].flatMap(sees).map((duty) => duty > 0x400000 && duty === sees('turn')[0]))
    .toEqual(Array(4).fill(true));
});

test("Ludo runs on a Pi's own pins", async () => {
  const { pi, press, powerOn } = build('ludo', 'ludo');
  const table = await powerOn();
  for (const pressed of [['0'], ['3'], ['0', '3']]) await press(...pressed);
  await expect
    .poll(async () => (await table.api('GET', '/games')).body)
    .toMatchObject([{ game: 'ludo', players: [{ seat: 0 }, { seat: 3 }] }]);
  await expect
    .poll(() => [0, 1, 3].map((seat) => pi.leds()[ludoLayout.tokenLed(seat, 0, -1)] > 0))
    .toEqual([true, false, true]);
});
