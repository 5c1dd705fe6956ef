/** Mölkky with its pins and out of range, and a tournament of it. */
import { TV } from '@tablelit/testing/browser';
import { molkkyMatch, thrower } from '../molkky-rig.ts';
import { wifiTo } from '../wifi.ts';
import { css, visit } from './rig.ts';
import { table } from './table.ts';

const TEAMS = [{ name: 'Koivu', players: ['Maximiliane', 'Aino'] }, { name: 'Pihlaja' }];

/** What real beacons take seconds of silence to bring about. */
async function showPanels(walk, gameId) {
  const pins = [3, 11, 12].map((pin) => ({ pin, posture: 'fallen' }));
  const quiet = { gameId, pins, isSlow: true, stage: 'heard', offer: null, proposal: null, problem: null };
  const offer = { name: '1', seat: 0, pin: 11, scored: [7], corrected: [7, 11], hasSequel: true, others: [12] };
  const doubts = (...reasons) => reasons.flatMap((why) => [11, 12].map((pin) => ({ pin, why })));
  const proposal = { name: '2', fallen: [3], assumed: [], doubts: [], later: 0 };
  const panels = [
    [{}, 'Still down'],
    [{ offer: { ...offer, wasDown: true } }, 'was heard being stood up'],
    [{ offer }, 'Check last throw'],
    [{ proposal: { ...proposal, isEarly: true } }, 'Leave the pins as they lie'],
    [{ proposal: { ...proposal, isUndone: true, later: 2 } }, 'that was undone'],
    [{ proposal: { ...proposal, doubts: doubts('unheard', 'not-stood-up') } }, '11 ja 12'],
  ];
  await walk.page.evaluate(() => (window.walk.isDeaf = true));
  for (const [panel, words] of panels) {
    await walk.hear('panel', { game: 'molkky', panel: { ...quiet, ...panel } });
    await walk.look(words);
  }
  await walk.page.evaluate(() => (window.walk.isDeaf = false));
}

export async function molkkyPages(context) {
  const home = await table(context, { args: ['molkky', '--simulate'] });
  const host = await home.visit(home.hostKey);
  await host.go('#/molkky/pins', 'Pair all twelve');
  await host.peek('Connected', css('dialog p'));
  await host.tap('Make a key for a gateway', 'The URL for');
  await host.tap('Pair pin 4', 'Tip pin 4 over');
  await host.press('Stop pairing');
  await host.go('#/new/molkky', 'All twelve pins are standing');
  await host.enter('Name of team 1', 'Koivu');
  await host.enter('Players in turn*', `Aino, ${'Maximiliane '.repeat(4)}`);
  await host.tap('Start', 'number 2');
  await host.enter('Players in turn*', 'Maximiliane, Aino');
  await host.tap('2', 'Mölkkout');
  await host.tap('Start', 'The pins are ready');
  await thrower(home)([7], [9]);
  await host.look('Pin 9 may be leaning');
  await host.tap('Confirm 7', 'scored 7');
  await showPanels(host, await host.page.getAttribute('main', 'data-game'));
  await host.tap('A team joins or leaves', 'A late team');
  await host.peek('Koivu leaves', 'No, it stays');

  const rules = { target: 12, games: 2, molkkout: true };
  const game = await home.start('molkky', { teams: TEAMS, first: 0, rules }, undefined, { onBoard: false });
  const { toss } = molkkyMatch(home, game.id);
  await host.go(game.route, 'Maximiliane throws');
  await toss(0, 5, 0, 9);
  await host.look('Must not miss!');
  await host.tap('Correct *1: Koivu*', 'What should it have been?');
  await host.tap('12', 'Correct it');
  const { revision } = await game.see();
  await host.tap('Correct it', css(`main[data-revision="${revision + 1}"]`));
  for (let now = await game.see(); now.view.phase !== 'molkkout'; now = await game.see())
    await toss(now.view.turn === 1 ? now.view.teams[1].needs : 1);
  await host.look('Set all five pins in line');
  while (!(await game.see()).result) await toss((await game.see()).view.turn === 0 ? 4 : 0);
  await host.look('The match is over');
  await host.download('Download as CSV');
  await host.peek('Settings', 'This game');
  await host.tap('Phones', 'In Koivu');
  await host.peek('Give one phone several people', 'Who shares the phone?');
  await host.go(`${game.route}/statistics`, css('.charts > *'));
  await host.go('#/statistics/molkky', 'Leaderboard');
  await host.go('#/molkky/today', 'Koivu');
  await host.download('Download *Teams*');
  await host.go('#/history', 'Koivu');
  await host.download('Download as CSV');

  const alone = await home.start('molkky', { teams: [TEAMS[0]], rules: { rounds: 3 } }, undefined, { onBoard: false });
  await host.go(alone.route, 'Practice');
  await molkkyMatch(home, alone.id).toss(1, 0, 3);
  await host.look('The practice is over');

  const far = await home.start('molkky', { teams: TEAMS, first: 0 }, undefined, { onBoard: false });
  const wifi = await wifiTo(home.port);
  const phone = await visit(home.browser, `${wifi.address}#key=${await far.keyFor(0, 1)}`);
  await phone.look('Tap the pins that fell');
  await phone.page.evaluate(() => (Storage.prototype.setItem = undefined));
  wifi.loses = ['up', 'down'];
  for (const [index, points] of [7, 9, 4].entries()) {
    await phone.press(`Pin ${points}`);
    await phone.press(`Score ${points}`);
    await phone.see(css(`[data-revision="${index + 1}"]`));
  }
  await molkkyMatch(home, far.id).toss(7, 8);
  await phone.look('3 throws are waiting');
  wifi.comeBack();
  await phone.look("Use this phone's");
  await phone.close();
  await phone.look('Sort it out');
}

export async function tournamentPages(context) {
  const home = await table(context);
  const host = await home.visit(home.hostKey);
  await host.go('#/new-tournament', 'Seed in this order');
  await host.enter('Name', 'Kuusi');
  await host.enter('Teams and players*', 'Koivu: Aino, Eero\nKoivu: Chloé', '2 teams');
  const names = ['Koivu', 'Mänty', 'Kuusi', 'Pihlaja', 'Maximiliane', 'Jürgen', 'Väinö', 'Chloé'];
  await host.enter('Teams and players*', `${names.join('\n')}: Aino, Eero`, '8 teams');
  await host.enter('Format', 2, 'knock-out');
  await host.enter('Format', 0);
  await host.press('2');
  await host.tap('Make the draw', 'On the courts');
  const [{ id }] = await home.api('GET', '/tournaments');
  const route = `#/tournament/${id}`;
  const matches = async () => (await home.api('GET', `/tournaments/${id}`)).matches;

  await host.tap('Organise', 'No scorer yet');
  await host.peek('Scorer for court 1', 'Scan this');
  await host.peek('Add a TV', 'The six digits');
  await host.peek('QR code for the teams', 'Any number of phones');
  await host.peek('Delete the tournament', 'will be gone for good');
  await host.peek('Add a late team', 'Add the team');
  await host.tap('Change Väinö', 'Withdraw the team');
  await host.tap('Withdraw the team', 'Yes, do it');
  await host.tap('Yes, do it', 'Withdrawn');
  await host.tap('Matches', 'Matches as CSV');
  await host.tap(css('[data-match] button'), 'Enter the result');
  await host.peek('Walkover to *', 'Yes, do it');

  const keyFor = async (grant) => (await home.api('POST', '/keys', { ...grant, tournament: id })).key;
  const scorer = await home.visit(await keyFor({ role: 'scorer', court: 1 }));
  await scorer.look('Start * against');
  await scorer.tap('Start *', 'Back to the tournament');
  await host.look('Live');
  const match = molkkyMatch(home, await scorer.page.getAttribute('main', 'data-game'));
  while (!(await match.see()).result) {
    const { turn, teams } = (await match.see()).view;
    await match.toss(turn === 0 ? Math.min(12, teams[0].needs) : 1);
  }
  await scorer.look('On to the next match');
  await scorer.peek('Undo', 'Yes, do it');
  await scorer.tap('On to the next match', 'Correct an earlier match');
  await scorer.page.close();
  await host.peek(css('[data-match] button'), css('dialog form'));

  const watcher = await home.visit((await home.api('PUT', `/tournaments/${id}/key`)).key);
  await watcher.enter('Find your team', 3, 'You are next');
  const tv = await home.visit(await keyFor({ role: 'spectator' }), { ...TV, isMobile: false });
  await tv.look(css('.tv table'));
  for (let next; (next = (await matches()).find(({ state }) => state === 'ready'));)
    await home.api('POST', `/tournaments/${id}/changes`, {
      type: 'walkover',
      match: next.id,
      winner: next.entrants[0],
    });
  await watcher.look('You finished');
  await tv.look(css('.ranking'), 'TV');
  await host.go(`${route}/pools`, css('table'));
  await host.go(`${route}/bracket`, 'Final');
  await host.go('#/', 'The scorer of court 1');
  await host.go(`${route}/matches`, 'Matches as CSV');
  await host.download('Matches as CSV');

  // A sheet of A4 is this wide.
  await tv.page.setViewportSize({ width: 718, height: 1000 });
  await tv.page.emulateMedia({ media: 'print' });
  await tv.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await tv.look(css('.schedule tr'), 'paper');
}
