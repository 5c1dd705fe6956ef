import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readEntrants } from '../src/entrants.ts';

function read(text: string): readonly string[] {
  return readEntrants(text).entrants.map(({ name, players }) => [name, ...players].join('|'));
}

const TEAMS = ['Owls|Ann|Ben', 'Foxes|Cai|Dee', 'Bears|Eli|Fay'];
const MESSAGE = 'Owls: Ann, Ben\nFoxes: Cai, Dee\nBears: Eli, Fay';

describe.for([
  ['en', 'Team', 'Player', 'Players', 'Points', 'Last name', 'First name', '“Columns”'],
  ['fi', 'Joukkue', 'Pelaaja', 'Pelaajat', 'Pisteet', 'Sukunimi', 'Etunimi', '”Sarakkeet”'],
  ['fr', 'Équipe', 'Joueur', 'Joueurs', 'Points', 'Nom', 'Prénom', '«\u00a0Colonnes\u00a0»'],
  ['de', 'Team', 'Spieler', 'Mitglieder', 'Punkte', 'Nachname', 'Vorname', '„Spalten“'],
] as const)('the notes in %s', ([language, team, player, players, points, last, first, columns]) => {
  const file = new URL(`../../messages/languages/${language}.json`, import.meta.url);
  const notes = JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>;

  test('name headings that pick the columns', () => {
    expect(notes['entrants.team-column']).toMatch(new RegExp(`${team} \\S+ ${player}\\.$`));
    expect(read(`${player}\t${team}\t${player}\nAnn\tOwls\tBen\nCai\tFoxes\tDee\nEli\tBears\tFay`)).toEqual(TEAMS);
  });

  test('name a heading for a list of players', () => {
    expect(notes['entrants.unknown-column']).toContain(` ${players}.`);
    expect(read(`${team}\t${player}\t${players}\nOwls\tAnn\tBen, Cai`)).toEqual(['Owls|Ann|Ben|Cai']);
  });

  test('name a heading for points, which are no seeds', () => {
    expect(notes['entrants.points']).toContain(` ${points} `);
    expect(read(`${points}\t${team}\n90\tOwls\n70\tFoxes\n50\tBears`)).toEqual(['Owls', 'Foxes', 'Bears']);
  });

  test("name headings for the parts of a person's name", () => {
    expect(notes['entrants.surnames']).toMatch(new RegExp(`${last} \\S+ ${first}\\.$`));
    expect(read(`${last}\t${first}\nAho\tAnn\nBerg\tBen`)).toEqual(['Ann Aho|Ann Aho', 'Ben Berg|Ben Berg']);
  });

  test('name the word for a team in each column', () => {
    expect(notes['entrants.rows']).toContain(columns);
    for (const mark of [columns, columns.replace(/\P{L}/gu, '')]) {
      expect(read(`${mark}\nOwls\tFoxes\tBears\nAnn\tCai\tEli\nBen\tDee\tFay`)).toEqual(TEAMS);
    }
  });

  test('come with an example that is read as it looks', () => {
    const { entrants, notes: remarks } = readEntrants(notes['tournament.new.example'] ?? '');
    expect([entrants.map((one) => one.players.length), remarks]).toEqual([[2, 2, 2], []]);
  });
});

test.for([
  'Reserves: Gus, Hal',
  'Varalla: Gus, Hal',
  'Varapelaajat:\nGus\nHal',
  'Remplaçants\u00a0: Gus, Hal',
  'Liste d’attente : Gus, Hal',
  'Ersatz: Gus, Hal',
  'Warteliste: Gus, Hal',
  'Alkaa: kymmeneltä',
  'Ilmoittautuminen: klo 9',
  'Début : dix heures',
  'Accueil : 9h30',
  'Beginn: zehn',
  'Anmeldung: ab 9 Uhr',
  'Paikka: puisto',
  'Lieu : le parc',
  'Ort: Stadtpark',
])('%j is no team in a message', (aside) => {
  expect(read(`${MESSAGE}\n${aside}`)).toEqual(TEAMS);
});

test.for(['Varalla: Gus', 'Remplaçants : Gus', 'Ersatz: Gus', 'Yhteensä\t6', 'Total :\t6', 'Summe\t6'])(
  '%j is no team in a sheet',
  (aside) => {
    expect(read(`${TEAMS.join('\n').replaceAll('|', '\t')}\n${aside}`)).toEqual(TEAMS);
  },
);

test.for(['varapelaaja', 'remplaçante', 'Ersatz', 'Kapitänin'])('"(%s)" is no part of a name', (role) => {
  expect(read(MESSAGE.replace('Ben', `Ben (${role})`))).toEqual(TEAMS);
});

test.for(['Nimi\tJoukkuekaveri', 'Nom\tPartenaire', 'Name\tMitspieler'])('%j heads two players', (headings) => {
  expect(read(`${headings}\nAnn\tBen\nCai\tDee`)).toEqual(['Ann & Ben|Ann|Ben', 'Cai & Dee|Cai|Dee']);
});
