/** Mölkky's log, and its word on throws that wait. A `throw` that scores nothing is a foul or a miss. */
export const molkky = {
  'molkky.log.nothing': '{name} {throw, select, foul {fouled} other {missed}}.',
  'molkky.log.scored': '{name} scored {points}, for {score}.',
  'molkky.log.finished': '{name} scored {points}, for exactly {score}!',
  'molkky.log.over': '{name} scored {points}, went over, and is on {score}.',
  'molkky.log.dropped': '{name} {throw, select, foul {fouled} other {missed}}, and drops to {score}.',
  'molkky.log.out': '{name} {throw, select, foul {fouled} other {missed}}, and is out.',
  'molkky.log.zeroed': '{name} {throw, select, foul {fouled} other {missed}}, and is back on 0.',
  'molkky.log.won': '{name} won game {game}!',
  'molkky.log.rounds-over': 'That was the last round of game {game}.',
  'molkky.log.throw-on': '{names} are level, and throw one more round.',
  'molkky.log.practised': '{name} ended game {game} on {score}.',
  'molkky.log.cut-short': 'Nobody finished game {game}, so it goes to the highest score.',
  'molkky.log.not-counted': 'The next throw of {name} does not count. {reason}',
  'molkky.log.passed-over': '{name} did not throw, and loses the turn.',
  'molkky.log.joined': '{name} joined.',
  'molkky.log.left': '{name} left.',
  'molkky.log.molkkout': '{names} tie, and go to a Mölkkout.',
  'molkky.waiting':
    '{count, plural, =0 {An undo is} one {One throw is} other {# throws are}} waiting on this phone, to be sent to the table.',
};
