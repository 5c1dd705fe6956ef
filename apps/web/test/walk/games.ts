/** Ludo and Catan, from their forms to their numbers. */
import { catan, createRandom, ludo } from '@tablelit/core';
import { playedGame } from '@tablelit/testing/played';
import { handOf, harvest, mostOf, offer, settle } from '../island.ts';
import { css } from './rig.ts';
import { seated, table } from './table.ts';

/** A log reaches at least this many steps back. */
const LOGGED = 16;

/** The steps of a record that have a new phase, or whose log tells of something for the first time. */
function firstTimes(game, { options, actions }) {
  const known = new Set();
  const isNew = (kind) => !known.has(kind) && Boolean(known.add(kind));
  let state = game.setup(options);
  let due = Infinity;
  return actions.flatMap((action, index) => {
    const outcome = game.apply(state, action);
    state = outcome.state;
    if (outcome.events.filter(({ type }) => isNew(type)).length > 0) due = Math.min(due, index + LOGGED);
    if (!isNew(`phase ${game.view(state, 0).phase}`) && index < due) return [];
    due = Infinity;
    return index + 1;
  });
}

/** Shows a random game wherever it has something new: by its steps to the host, and then its end and its numbers. */
async function wholeGame(home, host, game, options, players) {
  const record = playedGame(game, options, 1);
  const played = await home.load(record, players);
  await host.go(played.route, 'Play again');
  await host.tap('Step through the game', 'Step 0 of');
  for (const step of firstTimes(game, record)) {
    await host.enter('Step', step, `Step ${step} of`);
  }
  await host.go(`${played.route}/statistics`, css('.charts > *'));
  await host.go(`#/statistics/${game.id}`, 'Leaderboard');
  await host.go('#/history', 'won');
  await host.download('Download as CSV');
  return played;
}

export async function ludoPages(context) {
  const home = await table(context);
  const host = await home.visit(home.hostKey);
  await host.go('#/board/ludo', 'Who is playing?');
  for (const key of ['1', '4']) await host.page.keyboard.press(key);
  await host.look('Playing:');
  await host.page.keyboard.press('1+4');
  await host.look('to roll');

  await host.go('#/new/ludo', 'Which Ludo?');
  await host.enter('Name of seat 5', 'Maximiliane');
  await host.tap('Start', 'Ludo needs at least two players');
  await host.enter('Name of seat 1', 'Aino');
  await host.press('Safe home*');
  await host.press('Play in teams*');
  for (const preset of [1, 2, 3]) await host.enter('Rules', preset, 'Use the round board');
  await host.enter('Who plays seat 1', 1, css('.seat'));

  await home.api('PATCH', '/settings', { realDice: true, assisted: true });
  const tokens = { 0: [26, 4, 58, -1], 3: [2, -1, -1, -1] };
  const game = await home.start('ludo', { seats: [0, 3], first: 0, tokens }, seated('Maximiliane'));
  await host.go(game.route, 'Roll the die');
  const phone = await home.visit(await game.keyFor(0));
  await phone.look('Your turn');
  await game.play({ type: 'roll', seat: 0, die: 6 });
  await phone.look('You rolled a 6');
  await phone.tap('Hint', css('.toast p'));
  await phone.tap('Undo', 'Only the host can undo a roll');
  await game.shownOn(host, 'rolled');
  await host.go('#/board/ludo', 'Maximiliane rolled a 6');
  await game.play({ type: 'move', seat: 0, token: 0 });
  await game.shownOn(phone, 'kicked');

  const options = {
    seats: [0, 1, 2, 3],
    preset: 'indian',
    rules: { tokenCount: 2 },
    teams: [
      [0, 2],
      [1, 3],
    ],
  };
  const played = await wholeGame(home, host, ludo, options, seated('Aino', 'Maximiliane'));
  await host.go(played.route, 'Play again');
  await host.tap('Rematch with the same dice', 'A rematch with the same dice');
}

/** The record of a game up to where its first seat has bought every development card. It is quicker with no table. */
async function everyCard(given) {
  const deck = { knight: 1, roadBuilding: 1, yearOfPlenty: 1, monopoly: 1 };
  const options = catan.complete({ ...given, rules: { bank: 99, deck } });
  const [random, actions] = [createRandom(1), []];
  let state = catan.setup(options);
  const see = (seat = 0) => ({
    view: catan.view(state, seat),
    actions: catan.actions(state).filter((one) => one.seat === seat),
  });
  function play(...moves) {
    for (const move of moves) {
      actions.push(catan.resolve(state, move, random));
      state = catan.apply(state, actions.at(-1)).state;
    }
  }
  await settle({ see, play });
  await harvest({ see, play }, 96);
  play({ type: 'roll', seat: 0, dice: [3, 3] });
  while (see().view.deckSize > 0) {
    const { hand } = see().view.players[0];
    const get = ['sheep', 'wheat', 'ore'].find((resource) => hand[resource] === 0);
    play(
      get ? see().actions.find((one) => one.get === get && one.give === mostOf(hand)) : { type: 'buyCard', seat: 0 },
    );
  }
  return { format: 1, game: 'catan', options, actions };
}

export async function catanPages(context) {
  const home = await table(context);
  const host = await home.visit(home.hostKey);
  const place = (name) => css(`[data-place="${name}"]`);
  await host.go('#/board/catan', 'Roll: start');
  await host.tap('Roll: start', "Red's turn");
  await host.tap(place('1,0,N'), 'Press both corners');

  await host.go('#/new/catan', 'Points to win');
  await host.tap('Real');
  await host.tap('*own layout*', 'ports to go');
  await host.tap(place('1,-2,N|1,-3,S'));

  await home.api('PATCH', '/settings', { realDice: true });
  const players = seated('Maximiliane', 'Aino', '', 'Väinö');
  const options = { players: 4, first: 0, board: 'beginner' };
  const rich = await home.load(await everyCard(options), players);
  const game = await home.start('catan', { ...options, rules: { handLimit: 2 } }, players);
  const phone = await home.visit(await game.keyFor(0));
  await phone.look('Your turn');
  await phone.tap('Hint', css('.toast p'));
  await phone.tap(place('0,0,N'), 'Place a road beside');
  await settle(game);
  await harvest(game, 4);
  await game.shownOn(phone, 'to roll');
  await phone.tap('It showed 3', 'And the second?');
  await phone.tap('It showed 4', 'more to discard');
  await host.go(game.route, "Show Maximiliane's cards");
  await host.tap('Hint', 'Show the cards to get a hint');
  await host.leave();
  for (const seat of [0, 1, 2, 3])
    while ((await handOf(game, seat)).owes > 0) await game.play((await game.see(seat)).actions[0]);
  await game.shownOn(phone, 'robber');
  await phone.tap(place('0,-1'), 'Rob Aino');
  await phone.tap('Rob Aino*', 'Offer');

  await phone.go(`#key=${await rich.keyFor(0)}`);
  await phone.go(rich.route, 'Monopoly');
  await phone.peek('Knight*', 'from your next turn');
  await phone.peek('Bank', css('dialog .cards'));
  await phone.peek('Offer', css('dialog .cards'));
  await offer(rich, 0, undefined, 1);
  await rich.play({ type: 'acceptTrade', seat: 1, offer: 1 });
  await phone.look('Trade with Aino');
  await offer(rich, 3, 0);
  await rich.shownOn(phone, 'two offers');
  await phone.peek('Counter', css('dialog .cards'));
  await host.go(rich.route, css('.offer'));
  await host.peek('Settings', 'This game');
  await host.leave();
  await rich.play({ type: 'endTurn', seat: 0 });
  for (const seat of [1, 2, 3]) await rich.play({ type: 'roll', seat, dice: [1, 1] }, { type: 'endTurn', seat });
  await rich.shownOn(phone, 'cards');
  for (const card of ['Year of Plenty', 'Monopoly']) await phone.peek(card);
  await phone.tap('Road Building', 'Place two roads');
  await phone.tap('Play it', 'free roads');
  await phone.page.close();

  const real = await home.start(
    'catan',
    { players: 3, first: 0, board: 'beginner', mode: 'tabletop' },
    players.slice(0, 2),
  );
  await settle(real);
  await real.play({ type: 'setKnights', seat: 0, count: 3 }, { type: 'setPointCards', seat: 0, count: 1 });
  await host.go(real.route, 'A tap will');
  await wholeGame(home, host, catan, { players: 5, rules: { pointsToWin: 5 } }, players);
}
