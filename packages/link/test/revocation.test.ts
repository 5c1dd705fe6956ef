import { restore } from '@tablelit/testing/fake-storage';
import { must } from '@tablelit/testing/table-play';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pairingOf, parseInvite } from '../src/invite.ts';
import { unseal } from '../src/messages.ts';
import { FULL, linked } from './rig.ts';

const MOVE = { type: 'endTurn', seat: 0 };

test('an invite that a backup revives is held, over restarts, until the host lets it back in', async () => {
  const { boards, cards, invite, restart, network, send, hostTable } = await linked('all');
  const vouched = must(await boards.host.links.invite([2]));
  const backup = cards[0].kept;
  await boards.guest.crash();
  must(await boards.host.links.revoke(invite.id));
  restore(cards[0], backup);
  const unseen = must(await hostTable.create({ game: 'ludo', options: { seats: [0, 3] } })).id;
  await restart('guest');

  for (let starts = 0; starts < 2; starts++) {
    await restart('host');
    await network.run(10_000);
    expect(cards[0].replaced).toBeUndefined();
    const guests = boards.host.links.status().guests.map(({ id, online, held }) => [id, online, held]);
    expect(guests).toEqual([
      [invite.id, false, true],
      [vouched.id, false, undefined],
    ]);
    expect(boards.guest.links.status().notices).toEqual([expect.stringContaining('The host can let it back in')]);
    expect(await send(MOVE)).toMatchObject({ ok: false });
    expect(await boards.guest.links.table.create(FULL)).toMatchObject({ code: 'held-invite' });
    expect(await boards.guest.links.table.list()).toEqual([]);
  }

  expect(await boards.host.links.letBackIn('none')).toMatchObject({ code: 'no-such-invite' });
  must(await boards.host.links.letBackIn(invite.id));
  await network.run(2000);
  expect(boards.guest.links.status()).toMatchObject({
    notices: [],
    host: { playing: expect.arrayContaining([unseen]) },
  });
  await restart('host');
  await network.run(3000);
  expect(await send(MOVE)).toMatchObject({ ok: true });
});

test.each([undefined, 'text', { invites: 7 }, { invites: [null] }])(
  'replaced data of %j vouches for no invite, even on a failed disk',
  async (body) => {
    const { boards, cards, restart, network, send, invite } = await linked('all');
    Object.assign(cards[0], { replaced: { body }, disk: 'failed' });
    await restart('host');
    await network.run(3000);
    expect(await send(MOVE)).toMatchObject({ code: 'held-invite' });
    await boards.host.links.revoke(invite.id);
    await network.run(200);
    expect(await send(MOVE)).toMatchObject({ code: 'revoked' });
  },
);

test('a second restore does not free a held invite', async () => {
  const { boards, cards, restart } = await linked('all');
  const backup = cards[0].kept;
  cards[0].replaced = { body: undefined };
  await restart('host');
  restore(cards[0], backup);
  await restart('host');
  expect(boards.host.links.status().guests).toMatchObject([{ held: true }]);
});

test("a guest's backup does not rejoin a link that it has left, and keeps one that it has not", async () => {
  const { boards, cards, restart, network } = await linked('all');
  const backup = cards[1].kept;
  for (const body of [backup, undefined]) {
    cards[1].replaced = { body };
    await restart('guest');
    await network.run(2000);
    expect(boards.guest.links.status().host.online).toBe(true);
  }
  must(await boards.guest.links.leave());
  restore(cards[1], backup);
  await restart('guest');
  expect(boards.guest.links.status().host).toBeNull();
});

test('on a full disk both boards start and play, an invite can be revoked, and a guest can leave', async () => {
  const { boards, cards, restart, network, send, invite } = await linked([0]);
  for (const card of cards) card.disk = 'full';
  for (const side of ['host', 'guest']) await restart(side);
  await network.run(2000);
  expect(await send(MOVE)).toMatchObject({ ok: true });
  expect(await boards.host.links.invite('all')).toMatchObject({ code: 'disk-full' });
  must(await boards.host.links.revoke(invite.id));
  expect(cards[0].kept.invites).toEqual([]);
  await network.run(500);
  must(await boards.guest.links.leave());
  expect(cards.map(({ kept }) => kept)).toEqual(Array(2).fill({ invites: [], joined: null }));
});

test('on a failed disk a revoked invite stops at once, the host is told, and it is saved later', async () => {
  const { boards, cards, network, send, invite } = await linked('all');
  const { id: username, password } = pairingOf(parseInvite(invite.invite).key);
  const { links } = boards.host;
  expect(links.admit({ username, password })).toBeDefined();
  cards[0].disk = 'failed';
  expect(await links.revoke(invite.id)).toMatchObject({
    kind: 'storage',
    message: expect.stringContaining('stopped until the table next starts'),
  });
  await network.run(5000);
  expect([links.admit({ username, password }), links.status().guests]).toEqual([undefined, []]);
  expect(await send(MOVE)).toMatchObject({ code: 'revoked' });
  cards[0].disk = 'full';
  await network.run(2000);
  expect(cards[0].kept.invites).toEqual([]);
});

test.each(['online', 'cut off', 'stopped', 'stopped while the host restarts'])(
  'a guest that is revoked while %s says so, after a restart too, and is sent nothing else',
  async (state) => {
    const { boards, cards, restart, network, send, invite, id } = await linked([0]);
    const { secret, toGuest, id: username, password } = pairingOf(parseInvite(invite.invite).key);
    if (state === 'cut off') boards.guest.line.isCut = true;
    if (state.includes('stopped')) await boards.guest.crash();
    const from = network.overheard.length;
    must(await boards.host.links.revoke(invite.id));
    await network.run(10_000);
    if (state.includes('restarts')) await restart('host');
    expect(boards.host.links.status()).toEqual({ host: null, guests: [], away: false, notices: [] });
    if (state === 'cut off') boards.guest.line.isCut = false;
    if (state.includes('stopped')) await restart('guest');

    for (let starts = 0; starts < 2; starts++) {
      await network.run(10_000);
      const { links } = boards.guest;
      expect(links.status()).toMatchObject({
        host: { revoked: true, online: false, playing: [] },
        away: false,
        noticeTexts: [{ key: 'link.revoked' }],
      });
      const answers = [await send(MOVE), await links.table.create(FULL), await links.table.history(id)];
      if (starts > 0) answers.push(await links.table.snapshot(id, []), await links.table.watch(id, [], vi.fn()));
      for (const answer of answers) expect(answer).toMatchObject({ kind: 'forbidden', code: 'revoked' });
      await restart('guest');
      // A service gives its invite again at every start.
      must(await boards.guest.links.join(invite.invite));
    }
    const sent = network.overheard.slice(from).filter(({ topic }) => topic === toGuest);
    expect(new Set(sent.map(({ payload }) => unseal(secret, toGuest, payload).type))).toEqual(new Set(['revoked']));
    expect([cards[0].kept.revoked, boards.host.links.admit({ username, password })]).toEqual([undefined, undefined]);
  },
);

test('a revoked invite whose board never calls is forgotten after 30 days, or when the host joins another', async () => {
  const { boards, cards, network, invite } = await linked('all');
  const { links } = boards.host;
  const revokeUnused = async () => must(await links.revoke(must(await links.invite([1])).id));
  await revokeUnused();
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 24 * 3_600_000);
  onTestFinished(() => now.mockRestore());
  expect(cards[0].kept.revoked).toHaveLength(1);
  await network.run(2000);
  expect(cards[0].kept.revoked).toBeUndefined();
  now.mockRestore();
  await boards.guest.crash();
  must(await links.revoke(invite.id));
  must(await links.join(invite.invite));
  expect(cards[0].kept.revoked).toBeUndefined();
});
