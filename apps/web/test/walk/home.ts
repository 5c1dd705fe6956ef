/** The pages that belong to no one game. */
import { expect } from 'vitest';
import { css } from './rig.ts';
import { seated, table } from './table.ts';

export async function homeAndPeople(context) {
  const home = await table(context);
  const host = await home.visit(home.hostKey);
  await host.look('Nobody yet. Invite phones');
  await host.peek('No hardware', 'Nothing is attached');
  await host.peek('Settings', 'New games of Mölkky');
  await host.go('#/history', 'History');
  await host.go('#/statistics/ludo', 'Give the players names');
  await host.go('#/camera', 'No camera is attached');
  await host.go('#/molkky/pins', 'No pin has a beacon yet');
  await host.go('#/molkky/today', 'Nobody with a name has played yet');
  await host.go('#/game/0123456789abcdef', 'This game cannot be shown');
  await host.go('#/tournament/0123456789abcdef', 'This tournament cannot be shown');

  await host.go('#/people', 'Nobody yet');
  await host.enter('Someone new', 'Aino');
  await host.tap('Add', 'Aino was added');
  await host.enter('Someone new', 'Aino', 'This adds another person');
  await host.tap('Add', 'Names that several have');
  await host.go('#/new/ludo', 'Which Ludo?');
  await host.enter('Name of seat 1', 'Aino');
  await host.tap('Start', 'Which Aino*');
  await host.go('#/people', 'Names that several have');
  await host.tap('Edit Aino*', 'Merge with');
  await host.tap('Merge with…');
  await host.tap('Aino*', 'This cannot be undone');
  await host.tap('Merge them');
  await host.tap('Edit Aino', 'Forget');
  await host.tap('Phone for Aino', 'The phone then goes along');
  await host.peek('Show the QR code', 'Scan this');
  await host.peek('Forget', 'Forget them');

  const phone = await home.visit();
  await phone.look(css('.screen-code strong'), 'no key');
  await phone.enter('Or paste a link or key', 'Aino');
  await phone.tap('Come in', css('.problem'));
  const { id: person } = await home.api('POST', '/people', { name: 'Chloé' });
  await phone.go(
    `#key=${(await home.api('POST', '/keys', { role: 'seat', people: [person] })).key}`,
    'Waiting for a game',
  );
  const options = { seats: [0, 1, 2, 3, 4], first: 0 };
  const game = await home.start('ludo', options, [...seated('Maximiliane', 'Väinö'), { seat: 3, bot: 'easy' }]);
  await phone.look('You sit this game out');
  await host.go(game.route, 'A phone has no seat here');
  await host.tap('Phones', 'Who sits where?');
  await host.tap('Invite Green', 'Scan this');
  await host.tap('Done', 'Not connected');
  await host.tap('Give one phone several people', 'Who shares the phone?');
  await host.press('Back');
  await host.tap('Add a screen', 'The six digits');
  await host.enter('The six digits*', '123456');
  await host.tap('Add the screen', css('dialog .toast p'));
  await host.press('Back');
  await host.tap('Invite someone to watch', 'Scan this');
  await host.peek('Done', 'Screen 1');

  await host.tap('Settings', 'This game');
  await host.enter('Colour of seat 2', '#e60000', 'look alike');
  await host.enter('Name of seat 1', 'Aino');
  await host.look('Who is Aino?');
  await host.press('Change nothing');
  await host.enter('Seat someone else', 1, css('dialog'));
  await host.page.reload();
  await host.tap('Save', css('dialog input'));
  await host.tap('Save', 'is saved');

  await home.api('PATCH', `/games/${game.id}/players/2`, { person });
  await phone.look('Waiting for Maximiliane');
  await phone.peek('Settings', 'Your seat');
  const next = await home.start('ludo', { seats: [0, 1], first: 0 }, seated('Chloé', 'Eero'));
  await host.look('Go there', 'moved on');
  await phone.look('Your other games');
  await phone.go(game.route, 'Back to my game');
  await home.api('PATCH', `/games/${next.id}/players/0`, { bot: 'easy' });
  await phone.go(next.route, 'Take the seat back');

  const watching = await home.api('POST', '/keys', { role: 'spectator' });
  await phone.go(`#key=${watching.key}`, 'This tab only watches');
  await phone.go('#/watch', 'Pick a game to watch');
  await home.api('DELETE', `/keys/${watching.id}`);
  await phone.look('is using its other key');
  await phone.go(game.route, 'Maximiliane');

  await home.api('POST', '/keys', { role: 'gateway' });
  await host.go('#/', 'A gateway');
  await host.peek('Delete *', 'will be gone for good');
  await host.upload('Upload a save', 'Aino.json', '[1, 2', 'was not added');
  const backup = await fetch(`http://127.0.0.1:${home.port}/api/backup`, {
    headers: { authorization: `Bearer ${home.hostKey}` },
  });
  await host.upload("Add a backup's games", 'Aino.db', await backup.arrayBuffer(), 'already');
  await host.page.evaluate(
    () =>
      (URL.createObjectURL = () => {
        throw new Error('ENOMEM');
      }),
  );
  await host.tap('Download a backup', 'Something went wrong');
  await host.go('#/people', "Green's phone");
  await host.answer('/leaderboards/**', { careers: [], total: 0, uncounted: 1200 });
  await host.go('#/statistics/ludo', 'Still counting');
  await host.go('#/history', '2 games');
  await host.peek('Delete Ludo*', 'Delete this game?');
  await host.enter('Search by name', 'Koivu', 'No game fits this search');

  await host.answer(
    '/keys',
    (await home.api('GET', '/keys')).map((key) => ({ ...key, held: true })),
  );
  await host.answer('/damage/notices', [{ key: 'table.damaged.gone', message: '' }]);
  await host.go('#/', 'Let back in');

  await host.page.route('**/assets/new-page-*.js', (route) => route.abort());
  await host.go('#/new-tournament', 'This part of the page did not arrive');
  await host.go(game.route, 'Roll the die');
  await home.kill();
  await host.look('The table is out of reach');
  await host.tap('Roll the die', 'so that was not played');
  await host.tap('Hint', 'The table did not answer');
  expect(home.browser.errors.filter((error) => !/Failed to|WebSocket/.test(error))).toEqual([]);
}

export async function linkedBoards(context) {
  const [here, there] = await Promise.all([table(context), table(context)]);
  const game = await here.start('catan', { players: 3, first: 0 }, seated('Aino', 'Maximiliane'));
  const [host, guest] = await Promise.all([here.visit(here.hostKey), there.visit(there.hostKey)]);
  await host.tap('Link a board', 'An invite outlives a game');
  await host.tap('Every seat', 'In games that hide nothing');
  await host.press('Some people');
  await host.tap('Make the invite', 'Waiting for the other board');
  const invite = await host.read('The invite');
  await guest.tap('Join a board', 'Paste the invite');
  await guest.enter('Paste the invite*', invite.slice(0, 50));
  await guest.tap('Join', 'cut short');
  await guest.enter('Paste the invite*', invite);
  await guest.tap('Join', "Go to the host's game");
  await guest.peek('Leave', 'This board goes back');
  await guest.go('#/new/ludo', 'This board plays');
  await guest.go('#/people', 'only its board can change them');
  await host.look('The other board has joined');
  await host.close();
  await host.look('A board for Maximiliane');
  await host.peek('Change people*', 'That board plays these people');
  await host.peek('Revoke', 'That board is shut out');
  const link = await here.api('GET', '/link');
  const [invited] = link.guests;
  const others = [
    { ...invited, id: 'held', held: true, online: false, people: [], seats: [1, 2] },
    { ...invited, id: 'all', online: false, people: [], seats: 'all', everySeat: true },
  ];
  await host.hear('link', { ...link, guests: others });
  await host.look('An invite on hold');
  await host.peek('Link a board', 'A new invite');
  await host.go(game.route, 'Undo');
  // The table gives a board that has gone some time to come back.
  await host.hear('link', { ...link, guests: [{ ...invited, online: false }] });
  await host.look('Play for Maximiliane here');
  await host.tap('Play for Maximiliane here', 'Stop playing for');
}
