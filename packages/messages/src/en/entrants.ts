/** What was assumed, left out or wrong in a pasted list of teams. */
export const entrants = {
  'entrants.headings': 'Line {line} was read as headings.',
  'entrants.left-out': 'Line {line}: “{text}” was left out.',
  'entrants.contact': 'Line {line}: a phone number or an e-mail address was left out.',
  'entrants.senders': 'The times and senders of the messages were left out.',
  'entrants.column': 'Column {column} (“{text}”) was left out.',
  'entrants.unknown-column': 'Column {column} (“{text}”) was left out. If it has players, head it Players.',
  'entrants.team-column':
    'Column {column} (“{text}”) was read as the teams’ names. If it is not, add headings such as Team and Player.',
  'entrants.row-a-player':
    'Each row was read as one player. A row with the same team, or with none, belongs to the team above it.',
  'entrants.surnames': 'If each row is one person’s name, add headings such as Last name and First name.',
  'entrants.rows': 'Each row was read as a team. If each column is a team, type “Columns” on a line above them.',
  'entrants.across': 'Each column was read as a team, with its name on line {line} and its players below.',
  'entrants.points':
    'Column {column} (“{text}”) was read as places, lowest first. If it has points, head it Points and put the best team first.',
  'entrants.lines':
    'Each line was read as a team, starting with “{name}”. If that is a title, delete it. If some lines are players, put a blank line above each team.',
  'entrants.odd-team': 'Line {line}: “{name}” was read as a team. If it is not, delete it.',
  'entrants.unnamed': 'Line {line} has no team name, so the team is named after its players.',
  'entrants.pairs': 'Names such as “A & B” or “A / B” were read as the team’s players too.',
  'entrants.blocks':
    'Each block was read as a team’s name and its players. If every line is a team, delete the blank lines.',
  'entrants.one-line': 'Line {line} was read as a list of teams. If a name was split, give each team its own line.',
  'entrants.commas': 'Line {line}: the first name was read as the team’s, and the others as its players.',
  'entrants.no-players': 'Line {line}: “{name}” has no players. If it is not a team, delete it.',
  'entrants.same-player': 'Listed more than once as a player: {names}.',
  'entrants.sorted': 'The teams were put in the order of their numbers, lowest first.',
  'entrants.unsorted': 'Some numbers are repeated or missing, so the teams stay in the order of the lines.',
  'entrants.more': '{count, plural, one {There is one more.} other {There are # more.}}',
  'entrants.long-text':
    'The text has more than {characters} characters or {lines} lines. Paste only the teams and their players.',
  'entrants.many-columns': 'Line {line} has more than {most} columns. Paste only the teams and their players.',
  'entrants.many-teams': 'Line {line}: a tournament has at most {most} teams, and this list has {count}.',
  'entrants.many-players': 'Line {line}: “{name}” has {count} players. A team has at most {most}.',
  'entrants.same-team': 'Line {line}: “{name}” is already on line {earlier}. Rename or delete one of them.',
  'entrants.long-name': 'Line {line}: “{name}” is too long. A name has at most {most} characters.',
  'entrants.illegible': 'Line {line}: “{name}” has a character that cannot be read. Type it again.',
};
