/**
 * A Catan bot that looks two actions ahead. Try it with:
 *
 *     npx tablelit simulate catan --bots examples/search-bot/bot.js,random --games 20
 *
 * A bot is given only its seat's view, and `apply` needs a whole state. So it asks `sample` for a few states that fit
 * the view, tries each action in all of them, and takes the action that does best overall.
 */
import { catan } from 'tablelit/catan';

/** @import { Bot, CatanAction, CatanState, CatanTypes, CatanView, Random, Seat } from 'tablelit' */

const SAMPLES = 3;
const DEPTH = 2;

/** @type {Bot<CatanTypes>} */
export default function searchBot(view, actions, random) {
  if (actions.length === 1) return actions[0];
  const states = Array.from({ length: SAMPLES }, () => catan.sample(view, actions[0].seat, random));
  const totals = actions.map((action) => states.reduce((sum, state) => sum + search(state, action, DEPTH, random), 0));
  const most = Math.max(...totals);
  const best = actions.filter((_, index) => totals[index] === most);
  return best[Math.floor(random() * best.length)];
}

/**
 * The best score that a seat can reach by this action and those of its own that may follow.
 * @type {(state: CatanState, action: CatanAction, depth: number, random: Random) => number}
 */
function search(state, action, depth, random) {
  // `resolve` rolls the dice, or draws the card, that the action leaves to chance.
  const outcome = catan.apply(state, catan.resolve(state, action, random));
  if (!outcome.ok) return -Infinity;
  const { seat } = action;
  const next = depth > 1 ? catan.actions(outcome.state).filter((other) => other.seat === seat) : [];
  // A gain now counts for a little more than the same gain later.
  const later = next.map((other) => search(outcome.state, other, depth - 1, random) - 0.01);
  return Math.max(score(catan.view(outcome.state, seat), seat), ...later);
}

/**
 * Points count most. This is the place to make the bot stronger, for example by valuing the numbers on its tiles.
 * @type {(view: CatanView, seat: Seat) => number}
 */
function score({ players }, seat) {
  const { points, knights, developmentCount, roadLength, hand = {} } = players[seat];
  // A few of each resource are more use than many of one.
  const cards = Object.values(hand).reduce((sum, count) => sum + Math.sqrt(count), 0);
  return 10 * points + 3 * (knights + developmentCount) + 2 * roadLength + cards;
}
