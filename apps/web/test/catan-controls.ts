import { button } from './family.ts';
import { doubleTap, middleOf, tapQuickly } from './finger.ts';

export const place = (page, at) => page.locator(`[data-place="${at}"]`);

/** The cards are counted out by tapping quickly, so there a double tap is meant to be two. */
export async function countOut(page, label, cards) {
  for (const [resource, count] of Object.entries(cards)) {
    const point = await middleOf(button(page, new RegExp(`^${label} one more ${resource}`)));
    await tapQuickly(page, Array(count).fill(point));
  }
}

/** Takes an action by its controls on the page, and double-taps each. `played` waits for the page to show it. */
export async function perform(page, action, { actions }, played) {
  const dialog = page.getByRole('dialog');
  const open = (name) =>
    doubleTap(button(page, name), () => dialog.locator('.stack > *').first().waitFor({ state: 'attached' }));
  const card = (group, resource) => dialog.getByRole('group', { name: group }).getByRole('button', { name: resource });
  const play = (target) => doubleTap(target, played);
  switch (action.type) {
    case 'roll':
      if (!action.dice) return play(button(page, 'Roll the dice'));
      await doubleTap(button(page, `It showed ${action.dice[0]}`));
      return play(button(page, `It showed ${action.dice[1]}`));
    case 'endTurn':
      return play(button(page, 'End turn'));
    case 'buyCard':
      return play(button(page, /^Buy a card/));
    case 'moveRobber': {
      const raids = actions.filter(({ to }) => to === action.to);
      if (raids.length < 2) return play(place(page, action.to));
      await doubleTap(place(page, action.to));
      return play(button(page, /^Rob /).nth(raids.findIndex(({ victim }) => victim === action.victim)));
    }
    case 'discard':
      await countOut(page, 'Discard', action.cards);
      return play(button(page, 'Discard these'));
    case 'tradeWithBank':
      await open('Bank');
      await doubleTap(card('Give', action.give));
      await doubleTap(card('Get', action.get));
      return play(button(page, /^Give \d/));
    case 'offerTrade':
      await open('Offer');
      await countOut(page, 'Give', action.give);
      await countOut(page, 'Get', action.get);
      return doubleTap(button(page, /^Offer to/).first(), () => dialog.waitFor({ state: 'detached' }));
    case 'acceptTrade':
      return play(button(page, 'Accept').first());
    case 'confirmTrade':
      return play(button(page, /^Trade with/).first());
    case 'playMonopoly':
      await open(/^Monopoly/);
      return play(card('Take all', action.resource));
    case 'playKnight':
    case 'playRoadBuilding':
    case 'playYearOfPlenty':
      await open({ playKnight: /^Knight/, playRoadBuilding: /^Road Building/ }[action.type] ?? /^Year of Plenty/);
      await countOut(page, 'Take', action.cards ?? {});
      return play(button(page, 'Play it'));
    default:
      return play(place(page, action.at));
  }
}
