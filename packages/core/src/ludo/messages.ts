/** The English of what Ludo refuses. A key's second part is the refusal's code. */
import { refuserOf } from '../game.ts';
import { optionErrorsOf, optionMessages } from '../options.ts';

export const messages = {
  'ludo.bad-action': 'A Ludo action has the type "roll", "move" or "setRules".',
  'ludo.bad-die': 'A roll needs a die from 1 to 6.',
  'ludo.bad-rules': '{reason}',
  'ludo.bad-token': 'A move needs a token from 0 to {most}.',
  'ludo.blocked': 'That token cannot pass the stack ahead of it.',
  'ludo.game-over': 'The game is over.',
  'ludo.must-capture': 'Another token can capture, and must.',
  'ludo.must-clear': 'Clear your entry square first: tokens are waiting.',
  'ludo.must-enter': 'A six must bring a token out.',
  'ludo.must-move': 'Move a token first: you rolled a {die}.',
  'ludo.must-roll': 'Roll the die first.',
  'ludo.needs-six': 'A token needs a six to leave the garage.',
  'ludo.no-jumping': 'That token cannot jump over another in the lane.',
  'ludo.not-your-turn': 'It is not your turn.',
  'ludo.overshoots': 'That token would overshoot the end of its lane.',
  'ludo.own-token': "That token would land on one of your own, or a partner's.",
  'ludo.rules-do-not-fit.crowded': 'Some tokens share a square, which those rules forbid. Wait until they part.',
  'ludo.rules-do-not-fit.tokens': 'The number of tokens cannot change once a game has begun.',
  'ludo.safe-home': 'That token would land on an opponent who is safe on their entry square.',
  'ludo.stack': 'That token would land on a stack, which cannot be captured.',
  'ludo.unknown-seat': 'That seat is not in this game.',

  ...optionMessages,
  'ludo.bad-options.safe-home': '{option} cannot go with safe squares, which let opponents share an entry square.',
  'ludo.bad-options.seats': '{option} must list 2 to {most} different seats from 0 to {last}.',
  'ludo.bad-options.teams': '{option} must list teams of seats in this game, each seat once, like [[0, 3], [1, 4]].',
  'ludo.bad-options.one-team': '{option} leaves nobody to play against.',
  'ludo.bad-options.finished': '{option} must list seats of this game, each once.',
  'ludo.bad-options.tokens': '{option} must give places by seat, like {example}.',
  'ludo.bad-options.tokens-seat': '{option} is not for a seat of this game.',
  'ludo.bad-options.crowded': "{option} puts two seats' tokens on one square.",
  'ludo.bad-options.all-home': '{option} leaves no seat that has not finished.',
  'ludo.bad-options.piled': '{option} puts two tokens on one square.',
  'ludo.bad-options.places': '{option} must be {count} places from {least} to {most}.',
  'ludo.bad-options.not-home': '{option} lists seat {seat}, which has tokens that are not home.',
  'ludo.bad-options.order': '{option} must give the order of seats {seats}.',
};

export const refuse = refuserOf(messages);
export const badOption = optionErrorsOf(messages);
