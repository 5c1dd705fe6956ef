/** What a tournament's matches are called, and what a correction would do to them. */
export const match = {
  'match.name.round': 'Round {round}',
  'match.name.pool': 'Pool {pool}, round {round}',
  'match.name.knockout':
    '{last, plural, =2 {Final} =4 {Semi-final {number}} =8 {Quarter-final {number}} other {Last {last}, match {number}}}',
  'match.name.third': 'Match for third',
  'match.would.win': '{match}: {winner} would beat {loser}.',
  'match.would.draw': '{match}: neither {first} nor {second} would win.',
  'match.would.reopen': '{match}: {first} against {second} would have no result.',
  'match.would.add': '{match}: {first} would play {second}.',
  'match.would.replace': '{match}: {came} would play in place of {went}.',
  'match.would.enter': '{match}: {came} would go through to it.',
  'match.would.leave': '{match}: {went} would no longer have a place in it.',
  'match.would.stand': '{match}: {first} against {second} has begun, and would stand as played.',
  'match.would.reorder': 'The table would be in this order: {names}.',
  'match.would.rerank': 'The final ranking would change for {names}.',
};
