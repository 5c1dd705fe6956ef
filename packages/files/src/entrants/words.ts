/** The words of headings and greetings in English, Finnish, French and German, in lower case and without accents. */

export type Heading = keyof typeof HEADINGS;

/** A heading of several words is of the first kind that it has a word of, so "Team captain" is a player. */
const HEADINGS = {
  other: `club seura verein phone telephone tel mobile puhelin puh puhelinnumero portable telefon telefonnummer handy
    e mail email sahkoposti courriel address adresse paid fee maksettu paye bezahlt note notes comment comments date
    time place venue where when timestamp age size city country contact`,
  seed: 'seed seeding seeded rank ranking sijoitus sija rang classement tete serie setzung setzplatz setzliste platz',
  number: '# no nr nro n num number numero nummer id',
  first: 'first firstname given etunimi prenom vorname',
  last: 'last lastname surname family famille sukunimi nachname',
  players: 'players members names roster pelaajat jasenet nimet joueurs joueuses membres noms mitglieder namen',
  player: `player member captain partner pelaaja pelaajan jasen kapteeni joueur joueuse membre capitaine spieler
    spielerin spielername mitglied kapitan`,
  team: `team teams teamname entrant entrants pair joukkue joukkueen joukkueet equipe equipes mannschaft mannschaften
    mannschaftsname`,
  name: 'name nimi nom',
};
const KINDS = new Map(
  Object.entries(HEADINGS).flatMap(([kind, words]) => words.split(/\s+/).map((word) => [word, kind as Heading])),
);
const FILLER = /^(of|full|de|du|des|der|in|innen|l|d|s)$/;

function simplify(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Every word must be known, so "Dream Team" is no heading. Nor is "Team 1", though "Player 1" and "Player B" are. */
export function headingOf(text: string): Heading | undefined {
  const simple = simplify(text.slice(0, 80)).replace(/\(.*\)|(?<=player) [a-l]$|#(?= ?\d)/g, '');
  const words = simple.match(/\p{L}+|#/gu)?.filter((word) => !FILLER.test(word)) ?? [];
  const kinds = words.map((word) => KINDS.get(word));
  if (kinds.includes(undefined)) return undefined;
  const kind = (Object.keys(HEADINGS) as Heading[]).find((each) => kinds.includes(each));
  return kind === 'team' && /\d| [dls]$/.test(simple) ? undefined : kind;
}

export function isNumberedTeam(text: string): boolean {
  return /^(team|joukkue|equipe|mannschaft) ?(\d+|[a-z])$/.test(simplify(text));
}

export function isYesOrNo(text: string): boolean {
  return /^(x|yes|no|true|false|ok|paid|unpaid|kylla|ei|oui|non|ja|nein|[✓✔✅❌]|)$/.test(simplify(text));
}

const GREETING =
  /^(hi|hello|hey|thanks|thank you|cheers|moi|hei|kiitos|bonjour|salut|merci|hallo|danke)($|[,!.]| (all|everyone|kaikki|kaikille|a tous|zusammen)\b)/;
const FAREWELL = /^(see you (on|at|all|there)|good luck|nahdaan|a bientot|bis (bald|dann))\b/;
const TITLE = /\b(teams|entrants|entries|participants|joukkueet|osallistujat|equipes|mannschaften|teilnehmer)\b/;
const SECTION = /^(group|pool|lohko|poule|groupe|gruppe) \w:?$|^(```|\/\/|[-=_*—.]{3,}$)/;

/** Whether it is a greeting, a title or a rule. Each pattern is narrow, since "Hello Kitty" could be a team. */
export function isChatter(text: string): boolean {
  const simple = simplify(text);
  return [GREETING, FAREWELL, TITLE, SECTION].some((pattern) => pattern.test(simple));
}
