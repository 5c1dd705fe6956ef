import { expect, test } from 'vitest';
import { draftOf, enter, NO_TEAM } from '../src/molkky/drafts.ts';
import { sayNamed } from '../src/molkky/named.tsx';
import { voiceFor } from '../src/molkky/voice.ts';
import { playerName } from '../src/shell/words.ts';
import { speak } from './speak.ts';

test.each([
  ['en', 'Team 1', 'Team 1 to throw'],
  ['fi', 'Joukkue 1', 'Joukkue 1 heittää'],
  ['fr', 'Équipe 1', 'Au lancer\u00a0: Équipe 1'],
])('a team with no name is stored alike in any language, and read in %s', (language, name, heading) => {
  speak(language);
  const nameless = { id: 'phone', color: '#ff0000', device: 'phone' };
  const teams = enter([NO_TEAM, { ...NO_TEAM, person: nameless.id }], [nameless]).map(({ team }) => team);
  expect(teams.map((team) => team.name)).toEqual(['Team 1', 'Team 2']);
  expect(draftOf(teams[0]).name).toBe('');
  expect(playerName([{ seat: 0, color: '#ff0000', name: teams[0].name }], 0)).toBe(name);
  expect(sayNamed('molkky.call.to-throw', { name })).toBe(heading);
});

test("a voice is of the reader's language, and one that needs no internet comes first", () => {
  const voices = [
    { lang: 'fil-PH', localService: true },
    { lang: 'fr-FR', localService: false },
    { lang: 'fr_CA', localService: true },
    { lang: 'de-AT', localService: true },
    { lang: 'de_DE_#Latn', localService: true },
  ];
  const found = ['fi-FI', 'fr-FR', 'de-DE', 'de'].map((locale) => voiceFor(voices, locale)?.lang);
  expect(found).toEqual([undefined, 'fr_CA', 'de_DE_#Latn', 'de-AT']);
});
