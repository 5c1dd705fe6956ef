/** Ludo's log and advice, and what its pages share with the board's panel. */
export const ludo = {
  'ludo.log.rolled': '{name} rolled a {die}.',
  'ludo.log.no-move': '{name} had no move.',
  'ludo.log.third-six':
    '{name} lost the turn to a third six{count, plural, =0 {} one {, and # token went back} other {, and # tokens went back}}.',
  'ludo.log.entered': '{name} brought a token out.',
  'ludo.log.moved': '{name} moved {die, plural, one {# square} other {# squares}}.',
  'ludo.log.home': '{name} brought a token home.',
  'ludo.log.bounced': '{name} bounced back in the lane.',
  'ludo.log.lane': '{name} moved up the lane.',
  'ludo.log.captured': '{name} captured {victim}!',
  'ludo.log.all-home': '{name} is home, and waits for a partner.',
  'ludo.log.finished': '{name} finished {place}!',
  'ludo.log.rule': '{rule}: {value, select, true {now on} false {now off} other {changed}}.',
  'ludo.rule': `{rule, select, tokenCount {Tokens each} startOut {One token starts out}
mustEnter {Entering is compulsory} mustClear {Clear the entry square} mustCapture {Capturing is compulsory}
threeTries {Three tries} rollAfterCapture {A capture rolls again} rollAfterHome {A token home rolls again}
thirdSix {A third six} stacks {Stacks} safeHome {Safe home} safeSquares {Safe squares} jumpInLane {Jumping in the lane}
bounce {Bouncing back} capturePartners {Partners capture each other} other {{rule}}}`,
  'ludo.place': '{place, select, 1 {1st} 2 {2nd} 3 {3rd} other {{place}th}}',
  'ludo.team': 'Team {letter}',
  'ludo.standing': '{out} out · {home} home',
  'ludo.standing.team': '{team} · {out} out · {home} home',
  'ludo.standing.finished': 'Finished {place}',
  'ludo.advice.roll': 'Roll the die.',
  'ludo.advice.move': '{move}: move {number}.',

  'ludo.move.enter': 'bring a token out',
  'ludo.move.enter-capture': 'bring a token out and capture {victims}',
  'ludo.move.on': 'move on ({left} to go)',
  'ludo.move.capture': 'capture {victims} ({left} to go)',
  'ludo.move.bounce': 'bounce back to lane square {square}',
  'ludo.move.lane': 'move up to lane square {square}',
  'ludo.move.home': 'bring a token home',
  'ludo.move.home-lane': 'bring a token home, onto lane square {square}',
  'ludo.now.rolled': '{name} rolled a {die}',
  'ludo.now.no-move': '{name} has no move with a {die}',
  'ludo.now.third-six': '{name} rolled a third six',
  'ludo.now.moves': '{name} moves',
  'ludo.now.captures': '{name} captures {victim}',
  'ludo.now.home': '{name} is home!',
  'ludo.now.won': '{names} {count, plural, one {wins} other {win}}!',
  'ludo.now.try': 'Try {number} of 3.',
  'ludo.now.two-sixes': 'Another six would end the turn.',
};
