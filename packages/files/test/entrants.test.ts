import { formatText } from '@tablelit/core';
import { english } from '@tablelit/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEntrants } from '../src/entrants.ts';

function read(text: string) {
  const { entrants, notes, problems } = readEntrants(text);
  const [said, wrong] = [notes, problems].map((texts) => texts.map((each) => formatText(english, each)));
  return { teams: entrants.map(({ name, players }) => [name, ...players].join('|')), notes: said, problems: wrong };
}

const TEAMS = ['Owls|Ann|Ben', 'Foxes|Cai|Dee', 'Bears|Eli|Fay'];
const NAMES = ['Owls', 'Foxes', 'Bears'];
const PAIRS = ['Ann & Ben|Ann|Ben', 'Cai & Dee|Cai|Dee', 'Eli & Fay|Eli|Fay'];

/** Writes the three teams by a pattern, in which T is the team, A and B are its players, and N is its number. */
function each(pattern: string, between = '\n'): string {
  return TEAMS.map((team, index) => {
    const [T, A, B] = team.split('|');
    return pattern.replace(/\b[TABN]\b/g, (letter) => ({ T, A, B, N: String(index + 1) })[letter]!);
  }).join(between);
}

test.for<[string, string, ...string[]]>([
  ['cells with no headings', each('T\tA\tB'), 'Column 1 (“Owls”) was read as the teams’ names'],
  ['empty cells and rows', `\t\t\n${each('\tT\tA\tB\t\t')}\n\t\t\t\n`],
  ['a quoted cell with line breaks', each('T\t"A\nB"')],
  ['merged team cells', each('T\tA\n\tB'), 'Each row was read as one player'],
  ['a merged heading', `Team\tPlayers\t\n${each('T\tA\tB')}`, 'Line 1 was read as headings'],
  ['a number column', each('N\tT\tA\tB')],
  ['a title and a total', `Summer Cup\n\nTeam,Players,Fee\n${each('T,"A, B",10')}\nTotal,,30`, '“Summer Cup”', 'Total'],
  ['CSV with no headings', each('T, A, B')],
  ['CSV from Excel', `\ufeffsep=;\r\nJoukkue;Pelaaja 1;Pelaaja 2\r\n${each('T;A;B', '\r\n')}\r\n`],
  ['semicolons around commas', each('T;A, B')],
  ['French headings', `N°;Nom de l’équipe;Joueur 1;Joueur 2;Payé\n${each('N;T;A;B;oui')}`, 'Column 5 (“Payé”)'],
  ['German headings', `Verein\tMannschaft\tSpieler\n${each('TSV\tT\tA und B')}`, 'Column 1 (“Verein”)'],
  ['"Name" for the team', `Name,Player 1,Player 1 phone,Player 2\n${each('T,A,040 1234567,B')}`],
  ['"Name" for the player', `Name,Team\n${each('A,T')}\n${each('B,T')}`],
  ['an unknown heading for the team', `Side,Player 1,Player 2\n${each('T,A,B')}`, 'Column 1 (“Side”) was read'],
  ['repeated headings', each('Team,Player 1,Player 2\nT,A,B')],
  ['contacts with no headings', each('T\tA\tann@example.org\tB\t+358 40 1234567\tyes'), 'Column 3', 'Column 5'],
  ['contacts among players', each('T: A (040 123 4567), B <b@example.org>, tel. +1 555-0100'), 'Line 3: a phone'],
  ['seeds', 'Team,Seed,Players\nBears,,Eli & Fay\nFoxes,10,Cai & Dee\nOwls,2.0,Ann & Ben', 'lowest first'],
  ['full-width seeds', 'Seed,Team,Players\n３,Bears,Eli & Fay\n1,Owls,Ann & Ben\n2,Foxes,Cai & Dee'],
  ['columns in another order', `Player 2,Player 1,Team\n${each('B,A,T')}`],
  ['comments above cells', `# Exported\n# By Kim\n${each('T\tA\tB')}`, 'Exported'],
  ['an introduction with a comma', `Here we go, see below:\n${each('T, A, B')}`, 'Here we go'],
  ['headings for both genders', `Team;Spieler/in 1;Spieler/in 2\n${each('T;A;B')}`],
  ['mixed shapes', 'Owls:\nAnn\nBen\nFoxes: Cai, Dee\nBears (Eli, Fay)'],
  ['a Markdown table', `| Team | Players |\n|:--|---|\n${each('| **T** | A, B |')}`],
  ['colons', each('T: A and B')],
  ['dashes', each('T - A & B')],
  ['long dashes', each('T – A / B')],
  ['brackets', each('N) T (A, B)')],
  ['numbers and commas', each('N. T, A, B')],
  ['numbers out of order', '3. Bears: Eli, Fay\n1. Owls: Ann, Ben\n2. Foxes: Cai, Dee', 'lowest first'],
  [
    'WhatsApp',
    `Hi all!\n*Teams for Saturday:*\n${each('\u200eN.\u2060 \u2060*T*:\u00a0A, B')}\nSee you there`,
    'Hi all',
  ],
  ['copied messages', each('[12/06, 18:05] Kim: T: A, B'), 'senders'],
  ['a list from Word', each('N.\tT: A, B')],
  ['details of the day', `Place: the park\n${each('• T: A, B')}\nBring a chair`, 'the park', 'Bring a chair'],
  ['indented players', each('T\n  A\n  B')],
  ['players after a tab', each('T\n\tA\n\tB')],
  ['bulleted players', `Teams:\n${each('T\n- A\n- B')}`],
  ['nested bullets', each('- T\n  - A\n  - B')],
  ['numbered players', each('T\n1. A\n2. B', '\n\n')],
  ['numbered teams above their players', `Summer Cup\n${each('N. T\nA\nB')}`],
  ['captions', `Saturday:\n${each('T:\nA\nB')}`],
  ['labels', each('Team: T\nPlayers: A, B', '\n\n')],
  ['blocks', each('T\nA\nB', '\n\n'), 'Each block'],
  ['blocks with a line of players', each('T\nA, B', '\n\n')],
  ['one line with brackets', each('T (A, B)', ', ')],
  ['one line with semicolons', each('T: A, B', '; ')],
  ...['Other players', 'Teammate', 'Team-mate(s)', 'Partner’s name', 'Members', 'Second player', 'Muut pelaajat'].map(
    (heading): [string, string] => [
      `a form with Captain and ${heading}`,
      `Timestamp\tTeam name\tCaptain\t${heading}\tPaid?\n${each('01/06/2026 10:11:12\tT\tA\tB\tYes')}`,
    ],
  ),
  ['columns that are said to be teams', 'Columns\nOwls\tFoxes\tBears\nAnn\tCai\tEli\nBen\tDee\tFay', 'Each column'],
  ['columns with gaps', 'columns:\nOwls,,Foxes,Bears\nAnn,Gus,Cai,Eli\nBen,,Dee,Fay', '“Gus” was left out'],
  ['a column of payments', 'Owls\tAnn\tBen\tpaid\nFoxes\tCai\tDee\tnot paid\nBears\tEli\tFay\tPaid 10 €', 'Column 4'],
  ['a column of Y and N', 'Owls,Ann,Ben,Y\nFoxes,Cai,Dee,N\nBears,Eli,Fay,Y', 'Column 4'],
  ['a column that repeats', each('T\tEspoo\tA\tB'), 'Column 2 (“Espoo”) was left out. If it has players'],
  ['payments in a message', 'Owls: Ann, Ben, paid\nFoxes - Cai & Dee - not paid\nBears (paid): Eli, Fay', '“not paid”'],
  ['reserves and a start', `${each('*T*: A, B')}\nReserves: Gus\nVenue: Central Park\nStart: 10:00`, 'Gus', '10:00'],
  ['reserves among bullets', `${each('• T: A, B')}\n• Subs: Gus, Hal`, '“Subs: Gus, Hal” was left out'],
  ['reserves on their own lines', `${each('T: A, B')}\n\nWaiting list:\nGus\nHal`, '“Hal” was left out'],
  ['a start below blocks', `${each('T\nA\nB', '\n\n')}\nStart: 10:00`, '“Start: 10:00” was left out'],
  ['reserves below cells', `${each('T, A, B')}\nReserves: Gus`, '“Reserves: Gus” was left out'],
  ['times', `Warm-up: from 9:30\n${each('T: A, B')}\nFinal - 15:00`, 'Warm-up', 'Final'],
  ['roles', 'Owls: Ann (C), Ben\nFoxes – Cai, captain, Dee [sub]\nBears – Eli, Fay (captain)', 'Line 3: “captain”'],
  ['roles in cells', each('T\tA (Capt.)\tB - reserve')],
  ['roles in brackets', each('T (A (c), B)')],
])('teams and players are read from %s', ([, text, ...notes]) => {
  const result = read(text);
  expect(result).toMatchObject({ teams: TEAMS, problems: [] });
  for (const note of notes) expect(result.notes.join('\n')).toContain(note);
});

test.for<[string, string, string[]]>([
  ['nothing', ' \n', []],
  ['a team a line', each('T'), NAMES],
  ['a team on every other line', each('T', '\n\n'), NAMES],
  ['one column with a heading', `Team\n${each('"T"')}`, NAMES],
  ['a title that stands apart', `Summer Cup\n\n${each('T')}`, NAMES],
  ['a stray space', 'Owls\n Foxes\nBears', NAMES],
  ['bare numbers', each('N T'), NAMES],
  ['empty and struck places', `${each('N. T')}\n4. ~Elks~\n5.`, NAMES],
  ['numbers that restart', 'Group A\n1. Owls\n2. Foxes\nGroup B\n1. Bears', NAMES],
  ['one line', 'Teams for Saturday: Owls, Foxes and Bears', NAMES],
  ['one row', each('T', '\t'), NAMES],
  ['pairs', each('A & B'), PAIRS],
  ['pairs with phone numbers', each('A 040 1234567 & B'), PAIRS],
  ['a player with a role', 'Owls\n  Ann - captain\nElks\n  Cai', ['Owls|Ann', 'Elks|Cai']],
  ['teams named like headings', 'Club: Ann, Ben\nCity: Cai, Dee', ['Club|Ann|Ben', 'City|Cai|Dee']],
  ['pairs on one line', each('A & B', ', '), PAIRS],
  ['only players’ columns', `Player 1\tPlayer 2\n${each('A\tB')}`, PAIRS],
  ['a pair among teams', 'Owls: Ann\nFoxes: Ben\nCai / Dee', ['Owls|Ann', 'Foxes|Ben', 'Cai / Dee|Cai|Dee']],
  ['teams that are numbers', each('N\tA\nN\tB'), ['1|Ann|Ben', '2|Cai|Dee', '3|Eli|Fay']],
  ['a column a team', 'Team 1\tTeam 2\nAnn\tCai\nBen\tDee', ['Team 1|Ann|Ben', 'Team 2|Cai|Dee']],
  ['surnames', 'Équipe;Nom;Prénom\nOwls;X;Ann\nOwls;Y;Ben', ['Owls|Ann X|Ben Y']],
  ['surnames first', 'Team,Player\nOwls,"X, Ann"\nOwls,"Y, Ben"', ['Owls|X, Ann|Y, Ben']],
  ['a form with no team', `Your name,Partner\n${each('A,B')}`, PAIRS],
  ['a form with several others', 'Team;Kapitän;Weitere Spieler\nOwls;Ann;Ben, Cai', ['Owls|Ann|Ben|Cai']],
  ['pairs with roles', each('A (captain) & B'), PAIRS],
  ['a club’s teams', 'Owls (A)\nOwls (B)\nOwls (C)', ['Owls (A)', 'Owls (B)', 'Owls (C)']],
  ['a numbered team of reserves', '1. Owls: Ann\n2. Reserves: Gus', ['Owls|Ann', 'Reserves|Gus']],
  ['phone numbers with dots', 'Owls: Ann 06.12.34.56.78\nElks: Cai', ['Owls|Ann', 'Elks|Cai']],
  [
    'a player among payments',
    'Owls,Ann,paid\nElks,Cai,Dee,paid\nHares,Eli,paid',
    ['Owls|Ann', 'Elks|Cai|Dee', 'Hares|Eli'],
  ],
  ['teams above their players', 'Team A\nAnn\nBen\nTeam B\nCai', ['Team A|Ann|Ben', 'Team B|Cai']],
  ['numbered teams among others', 'Team 1\nOwls\nTeam 2\nTeam 3', ['Team 1', 'Owls', 'Team 2', 'Team 3']],
  ['teams called Team', 'Team Spirit\nOwls\nTeam Rocket\nElks', ['Team Spirit', 'Owls', 'Team Rocket', 'Elks']],
  [
    'people under headings',
    'Last name, First name\nSmith, John\nSmith, Mary',
    ['John Smith|John Smith', 'Mary Smith|Mary Smith'],
  ],
  ['a quote that is never closed', '"Owls,Ann\nFoxes,Cai', ['"Owls|Ann', 'Foxes|Cai']],
])('the list is read from %s', ([, text, teams]) => {
  expect(read(text)).toMatchObject({ teams, problems: [] });
});

test.for([
  ...[
    'Team 1',
    '2 Fast',
    '50-50',
    'Jean-Luc',
    "O'Brien",
    '=SUM(A1)',
    '<b>x</b>',
    'Rock & Roll',
    'Dr. No',
    '1. FC Köln',
  ],
  ...[
    'Dream Team',
    'Hello Kitty',
    '"Big" Dogs',
    'Owls (Turku)',
    'M*A*S*H',
    'AC/DC',
    '007',
    '👩‍👩‍👧',
    '__proto__',
    'Elks 2024-2025',
  ],
])('the name %s stays as typed', (name) => {
  for (const names of [
    [name, 'Elks', 'Hares'],
    ['Elks', 'Hares', name],
  ]) {
    for (const between of ['\n', ', ']) expect(read(names.join(between)).teams).toEqual(names);
    expect(read(names.map((team, index) => `${index + 1}. ${team}`).join('\n')).teams).toEqual(names);
    for (const separator of ['\t', ',', ': ', ' - ']) {
      const { teams } = read(names.map((team) => `${team}${separator}Ann`).join('\n'));
      expect(teams).toEqual(names.map((team) => `${team}|Ann`));
    }
  }
});

test.for<[string, string[], string]>([
  ['Owls\tFoxes\tElks\nAnn\tCai\tEli', ['Owls|Foxes|Elks', 'Ann|Cai|Eli'], 'If each column is a team, type “Columns”'],
  ['Cup\nTeam 1\nAnn\nTeam 2\nCai', ['Cup', 'Team 1|Ann', 'Team 2|Cai'], '“Cup” has no players'],
  ['Owls\nAnn\nFoxes\nCai', ['Owls', 'Ann', 'Foxes', 'Cai'], 'put a blank line above each team'],
  [`Summer Cup\n${each('T')}`, ['Summer Cup', ...NAMES], '“Summer Cup”. If that is a title, delete it'],
  ['Smith, John\nSmith, Mary\nJones, Bob', ['Smith|John', 'Smith|Mary', 'Jones|Bob'], 'If each row is one person'],
  ['Lee, Al\nLee, Jo\nWu, Bo\nWu, Di', ['Lee|Al|Jo', 'Wu|Bo|Di'], 'A row with the same team'],
  [`${each('T: A, B')}\nParking: by the gate`, [...TEAMS, 'Parking|by the gate'], '“Parking” was read as a team'],
  ['Team,Ranking\nOwls,120\nFoxes,340\nBears,50', ['Bears', 'Owls', 'Foxes'], 'If it has points, head it Points'],
  ['Team,Points\nOwls,340\nFoxes,120\nBears,50', NAMES, 'Column 2 (“Points”) was left out'],
])('a note says how %j is read', ([text, teams, note]) => {
  const result = read(text);
  expect(result.teams).toEqual(teams);
  expect(result.notes.join('\n')).toContain(note);
});

test.for([each('N. T'), each('T: A, B'), each('A & B'), `Rank,Team\n${each('N,T')}`])('%j raises no doubt', (text) => {
  expect(read(text).notes.join()).not.toContain('If ');
});

const many = (count: number) => Array.from({ length: count }, (_, index) => `Kim ${index}`);

test.for<[string, string, string]>([
  ['a team twice', 'Équipe X\nOwls\ne\u0301quipe x', 'Line 3: “équipe x” is already on line 1'],
  [
    'a row twice, after a tall cell',
    'Owls\t"Ann\nBen"\nElks\tCai\nOWLS\t"Dee\nEli"',
    'Line 4: “OWLS” is already on line 1',
  ],
  ['a surname twice', 'Smith, John\nSmith, Mary\nJones, Bob', 'Line 2: “Smith” is already on line 1'],
  ['a long name', `${'x'.repeat(40)}\n${'y'.repeat(41)}`, 'Line 2: “yyy'],
  ['a damaged name', 'Owls\nP\ufffdllöt', 'Line 2: “P\ufffdllöt” has a character'],
  ['13 players', `Elks: ${many(12).join()}\nOwls: ${many(13).join()}`, 'Line 2: “Owls” has 13 players'],
  ['129 teams', many(129).join('\n'), 'Line 129: a tournament has at most 128 teams'],
  ['a wide sheet', `Owls\tAnn\n${many(201).join('\t')}`, 'Line 2 has more than 200 columns'],
  ['a text of many lines', 'x\n'.repeat(5001), '5000 lines'],
  ['a long text', 'x'.repeat(100_001), 'more than 100000 characters'],
])('%s is a problem', ([, text, problem]) => {
  expect(read(text).problems).toEqual([expect.stringContaining(problem)]);
});

const PIECES = [
  ...'\n\r\t ,;|:"()*_-&/@.#~1a\u200d',
  '""',
  ' - ',
  '1. ',
  'a,',
  'a\n',
  'a\tb\n',
  'Team',
  'Player',
  'Owls',
];

// A pattern that takes quadratic time would need many seconds.
test.for(PIECES)('the longest text of %j is read quickly', (piece) => {
  const text = piece.repeat(/[\r\n]/.test(piece) ? 4990 : 99_980 / piece.length);
  const start = performance.now();
  for (const lead of ['', 'a,b\nOwls: ']) readEntrants(`${lead}${text}x`);
  expect(performance.now() - start).toBeLessThan(5000);
});

test('whatever is pasted, a list with no problems has names that a game accepts', () => {
  const pastes = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' });
  const property = fc.property(pastes, (pieces) => {
    const { entrants, problems } = readEntrants(pieces.join(''));
    if (problems.length > 0) return;
    for (const name of entrants.flatMap((team) => [team.name, ...team.players])) {
      expect(name).toMatch(/^(?! )\P{Cc}{1,40}(?<! )$/u);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
