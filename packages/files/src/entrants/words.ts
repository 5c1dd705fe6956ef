/** The words of headings and greetings in English, Finnish, French and German, in lower case and without accents. */

export type Heading = keyof typeof HEADINGS;

/** A heading of several words is of the first kind that it has a word of, so "Team captain" is a player. */
const HEADINGS = {
  other: `club seura verein phone telephone tel mobile puhelin puh puhelinnumero portable telefon telefonnummer handy
    e mail email sahkoposti courriel address adresse paid fee maksettu paye bezahlt note notes comment comments date
    time place venue where when timestamp age size city country contact points pts pisteet punkte osoite maksu huom
    huomautus lisatiedot paiva aika aikaleima paikka ika kaupunki paikkakunta maa remarque remarques commentaire heure
    lieu horodateur ville pays startgeld bemerkung bemerkungen kommentar datum zeit uhrzeit zeitstempel ort alter stadt
    land`,
  seed: `seed seeding seeded rank ranking sijoitus sijoitusnumero sija rang classement tete serie setzung
    setzplatz setzliste platz`,
  number: '# no nr nro n num number numero nummer id',
  first: 'first firstname given etunimi prenom vorname',
  last: 'last lastname surname family famille sukunimi nachname',
  players: `players members teammates mates partners names roster pelaajat jasenet nimet joueurs joueuses membres
    noms mitglieder namen joukkuekaverit coequipiers partenaires spielerinnen`,
  player: `player member captain leader partner teammate mate pelaaja pelaajan jasen kapteeni joueur joueuse membre
    capitaine spieler spielerin spielername mitspieler mitglied kapitan kapitanin joukkuekaveri coequipier partenaire`,
  team: `team teams teamname entrant entrants pair joukkue joukkueen joukkueet equipe equipes mannschaft mannschaften
    mannschaftsname`,
  name: 'name nimi nom',
};
const KINDS = new Map(
  Object.entries(HEADINGS).flatMap(([kind, words]) => words.split(/\s+/).map((word) => [word, kind as Heading])),
);
const FILLER = /^(of|full|your|de|du|des|der|in|innen|l|d|s)$/;
const FURTHER = /\b(other|additional|second|muut|autres|weitere|andere) (?=.)/;

function simplify(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Every word must be known, so "Dream Team" is no heading. Nor is "Team 1", though "Player 1" and "Player B" are. */
export function headingOf(text: string): Heading | undefined {
  const whole = simplify(text.slice(0, 80));
  const simple = whole.replace(FURTHER, '').replace(/\(.*\)|(?<=player|pelaaja|joueur|spieler) [a-l]$|#(?= ?\d)/g, '');
  const words = simple.match(/\p{L}+|#/gu)?.filter((word) => !FILLER.test(word)) ?? [];
  const kinds = words.map((word) => KINDS.get(word));
  if (kinds.includes(undefined)) return undefined;
  const kind = (Object.keys(HEADINGS) as Heading[]).find((each) => kinds.includes(each));
  if (kind === 'player' && (FURTHER.test(whole) || whole.includes('(s)'))) return 'players';
  return kind === 'team' && (/\d| [dls]$/.test(simple) || FURTHER.test(whole)) ? undefined : kind;
}

/** Beside such a heading, "Name" is that of a player and not of the team. */
export function isCompanion(heading: string): boolean {
  return (
    /mate|part(ner|enaire)|other|second|kaveri|muut|coequipier|autres|mitspieler|weitere|andere/.test(
      simplify(heading),
    ) && /^player/.test(headingOf(heading) ?? '')
  );
}

export function isNumberedTeam(text: string): boolean {
  return /^(team|joukkue|equipe|mannschaft) ?(\d+|[a-z])$/.test(simplify(text));
}

const STATUS =
  /^((not |un|ei |non |pas |nicht )?(paid|confirmed|maksettu|paye|bezahlt)|owes|pending|x|yes|no|true|false|ok|kylla|ei|oui|non|ja|nein|[✓✔✅❌]|)[\d €$£.,!]*$/;

/** Whether it is a tick, an answer or the state of a payment. */
export function isStatus(text: string): boolean {
  return STATUS.test(simplify(text));
}

const ROLE =
  /^(captain|capt\.?|c|sub|substitute|reserve|kapteeni|vara(lla|pelaaja)|capitaine|remplacante?|kapitan(in)?|ersatz(spieler(in)?)?)$/;

export function isRole(text: string): boolean {
  return ROLE.test(simplify(text));
}

const DETAILS = [
  /^(reserves?|subs?|substitutes?|wait(ing)? ?list|starts?|start time|lunch|location|cost|format|rules|info|ps)$/,
  /^(varalla|vara(pelaajat?|joukkue(et)?|sijat?)|jonossa|jonotuslista|alkaa|aloitus(aika)?|lounas|hinta|pelimuoto|saannot)$/,
  /^(remplacante?s?|liste d['’]attente|debut|depart|dejeuner|repas|tarif|prix|formule|regles|reglement|infos)$/,
  /^(ersatz(spieler|teams?)?|nachrucker|warteliste|beginn|startzeit|mittagessen|treffpunkt|kosten|modus|regeln)$/,
];

/** Whether it is a label of something other than a team, as in "Reserves: Gus". */
export function isDetail(label: string): boolean {
  return DETAILS.some((pattern) => pattern.test(simplify(label).trim()));
}

/** Whether it is the word that says that each column is a team, with or without its quotation marks. */
export function isColumnsMark(text: string): boolean {
  return /^\W{0,2}(columns|sarakkeet|colonnes|spalten)\W{0,2}$/.test(simplify(text));
}

export function isTotal(text: string): boolean {
  return /^(total|sum|yhteensa|summa|somme|summe|gesamt)( ?:)?(, [^\p{L}]*)?$/u.test(simplify(text));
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
