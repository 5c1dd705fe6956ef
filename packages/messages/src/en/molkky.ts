/** Mölkky's log. A `throw` is a foul, a miss or a hit. */
export const molkky = {
  'molkky.log.threw':
    '{name} {throw, select, foul {fouled} miss {missed} other {scored {points}}}{outcome, select, ' +
    'gained {, for {score}.} finished {, for exactly {score}!} over {, went over, and is on {score}.} ' +
    'dropped {, and drops to {score}.} out {, and is out.} zeroed {, and is back on 0.} other {.}}',
  'molkky.log.won': '{name} won game {game}!',
  'molkky.log.cut-short': 'Nobody finished game {game}, so it goes to the highest score.',
  'molkky.log.not-counted': 'The next throw of {name} does not count. {reason}',
  'molkky.log.passed-over': '{name} did not throw, and loses the turn.',
  'molkky.log.joined': '{name} joined.',
  'molkky.log.left': '{name} left.',
  'molkky.log.molkkout': '{names} tie, and go to a Mölkkout.',
};
