import { expectAccessible, PHONE } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';

const CALM = { ...PHONE, reducedMotion: 'reduce' };

test("an invite pasted on another board's page links them, and each page shows when the other is away", async (context) => {
  const [here, there] = [await family(context), await family(context)];
  const options = { players: 2, first: 0, board: 'six-tile', mode: 'tabletop' };
  await here.api('POST', '/games', { game: 'catan', options });
  const [host, guest] = [await here.open(here.hostKey, CALM), await there.open(there.hostKey, CALM)];
  await host.getByRole('link', { name: /Red and Cyan/ }).tap();
  await button(host, 'Link a board').tap();
  expect(await host.getByRole('radio', { name: 'Every seat' }).isChecked()).toBe(true);
  await button(host, 'Make the invite').tap();
  const invite = await host.getByLabel('The invite').inputValue();
  expect(await host.locator(':focus').textContent()).toBe('Copy');
  await expectAccessible(host);

  await button(guest, 'Join a board').tap();
  for (const text of [invite.slice(0, 50), invite]) {
    await guest.getByLabel('Paste the invite').fill(text);
    await button(guest, 'Join').tap();
    await guest
      .getByText(text === invite ? 'Linked, with every seat' : 'cut short')
      .first()
      .waitFor();
  }
  expect(await guest.getByText('cut short').count()).toBe(0);
  await host.getByText('The other board has joined.').waitFor();
  await button(host, 'Close').tap();
  await guest.getByRole('link', { name: /Red and Cyan/ }).tap();
  await guest.locator('[data-place="1,0,N"]').tap();
  for (const page of [host, guest]) await page.getByText('Place a road beside').waitFor();

  await here.kill();
  await guest.getByText("The host's board is away").waitFor();
  await here.restart();
  await guest.getByText("The host's board is away").waitFor({ state: 'detached' });
  await host.getByText('The table is out of reach').waitFor({ state: 'detached' });
  await host.locator('[data-place="1,0,N|2,-1,S"]').tap();
  await says(guest, "Cyan's turn");

  // With an invite for one seat, each board's pages keep to their own, even while the guest is away.
  await there.api('DELETE', '/link');
  await here.api('DELETE', `/invites/${(await here.api('GET', '/link')).guests[0].id}`);
  const { id } = await here.api('POST', '/games', { game: 'catan', options: { players: 2, first: 1 } });
  await Promise.all([host.goto(`${here.address}#/game/${id}`), guest.goto(`${there.address}#/`)]);
  await button(host, "Show Cyan's cards").waitFor();
  await there.api('PUT', '/link', { invite: (await here.api('POST', '/invites', { seats: [1] })).invite });
  await guest.getByRole('link', { name: 'Play Catan' }).tap();
  await says(guest, 'Your turn');
  await button(host, "Show Red's cards").tap();
  await host.getByRole('list', { name: 'Your cards' }).waitFor();
  for (const [page, own] of [
    [host, 'Invite Red'],
    [guest, 'Invite Cyan'],
  ]) {
    await button(page, 'Phones').tap();
    await button(page, own).waitFor();
    expect(await button(page, /^(Invite (Red|Cyan)|Give one phone)/).count()).toBe(1);
  }
  await there.kill();
  await host.getByText('A linked board is away').waitFor();
  await button(host, 'Close').tap();
  const standIn = button(host, 'Play for Cyan here');
  await standIn.scrollIntoViewIfNeeded();
  expect(await button(host, "Show Cyan's cards").count()).toBe(0);
  await standIn.tap();
  await button(host, "Show Cyan's cards").waitFor();
  await there.restart();
  await button(host, "Show Red's cards").waitFor();
});
