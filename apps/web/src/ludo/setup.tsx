import { ludoBoards, ludoPresets, type LudoPreset, type LudoRules, type Phrase } from '@tablelit/core';
import { phrase, type Key } from '@tablelit/messages';
import type { NewPlayer } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { isTaken, SeatFields, SeatPicker, useSeating } from '../people/seats.tsx';
import type { SetupProps } from '../screens.ts';
import { Select, Switch } from '../shell/fields.tsx';
import { ColorAdvice } from '../shell/player-fields.tsx';
import { useKept } from '../shell/route.ts';
import { say, t } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { playerName } from '../shell/words.ts';
import { withChanges } from './rules.tsx';
import { ruleName, teamName } from './words.ts';
import './ludo.css';

/** `plays` and `team` are there once someone has chosen them. */
type Place = NewPlayer & { readonly plays?: boolean; readonly team?: number };

const presetChoices = (): Readonly<Record<string, LudoPreset>> => ({
  [t('ludo.preset.embedded')]: 'embedded',
  [t('ludo.preset.classic')]: 'classic',
  [t('ludo.preset.indian')]: 'indian',
  [t('ludo.preset.mensch')]: 'mensch',
});
const BLURBS: Readonly<Record<LudoPreset, Key>> = {
  embedded: 'ludo.preset.embedded.blurb',
  classic: 'ludo.preset.classic.blurb',
  indian: 'ludo.preset.indian.blurb',
  mensch: 'ludo.preset.mensch.blurb',
};
const NO_PLACES: readonly Place[] = [0, 1, 2, 3, 4, 5].map((seat) => ({ seat }));
const TEAMS = [0, 1, 2];

function differing(rules: LudoRules, from: LudoRules): readonly (keyof LudoRules)[] {
  return (Object.keys(from) as (keyof LudoRules)[]).filter((rule) => rules[rule] !== from[rule]);
}

function ruleWords(rule: keyof LudoRules, rules: LudoRules): Phrase {
  const value = rules[rule];
  if (typeof value === 'string') return ruleName(rule);
  return phrase('ludo.setup.choice', { rule: ruleName(rule), value: String(value) });
}

export function Setup({ settings, rules: chosen, onRules, children, onStart }: SetupProps): JSX.Element {
  const [preset, setPreset] = useKept<LudoPreset>('preset', 'embedded');
  // What was chosen under earlier presets. It may happen to agree with this one, and still outlasts it.
  const [carried, setCarried] = useKept<Partial<LudoRules>>('carried', {});
  const [isRound, setRound] = useKept('isRound', false);
  const [inTeams, setInTeams] = useKept('inTeams', false);
  const [all, setPlaces] = useKept('places', NO_PLACES);
  const rules: LudoRules = { ...ludoPresets[preset].rules, ...chosen };
  const changed = differing(rules, withChanges(ludoPresets[preset].rules, carried));
  const choices = { ...carried, ...Object.fromEntries(changed.map((rule) => [rule, rules[rule]])) };
  const own = differing(rules, ludoPresets[preset].rules);
  const board = ludoBoards[isRound ? 'embedded' : ludoPresets[preset].board];

  const change = (seat: number) => (changes: Partial<Place>) =>
    setPlaces((before) => before.map((place) => (place.seat === seat ? { ...place, ...changes } : place)));
  // Whoever has a name plays, and so does a bot. Until anyone has a name, two seats that face each other do too.
  const isNamed = (place: Place) => isTaken({ ...place, bot: undefined });
  const isUsual = ({ seat }: Place) => !all.some(isNamed) && (seat === 0 || seat === board.seats / 2);
  const plays = (place: Place) => place.plays ?? (isTaken(place) || isUsual(place));
  const playing = all.filter(plays);
  const seating = useSeating(playing, settings, { isOneEach: true });
  // A seat that the board lacks stays in view while someone has it.
  const isOnBoard = ({ seat }: Place) => board.name !== 'cross' || seat < board.seats;
  const places = all.filter((place) => isOnBoard(place) || plays(place));
  const crowding = playing.every(isOnBoard) ? undefined : phrase('ludo.setup.crowded');
  // A game letters its teams in the order of the seats, so the form does too, and offers no letter out of turn.
  const picks = playing.map(({ team }, index) => team ?? index % 2);
  const teamsByPlace = picks.map((pick) => [...new Set(picks)].indexOf(pick));
  const teamOf = (place: Place) => teamsByPlace[playing.indexOf(place)] ?? 0;
  const teamsFor = (index: number) => TEAMS.slice(0, new Set(picks.slice(0, index)).size + 1);

  function joinTeam(joining: Place, team: number): void {
    for (const place of playing) change(place.seat)({ team: place === joining ? team : teamOf(place) });
  }

  function applyPreset(name: LudoPreset, kept: Partial<LudoRules>): void {
    setPreset(name);
    setCarried(kept);
    onRules(withChanges(ludoPresets[name].rules, kept));
  }

  function start(event: Event): void {
    event.preventDefault();
    if (playing.length < 2) return toast(phrase('ludo.setup.too-few'));
    if (crowding) return toast(crowding);
    const seatsOf = (some: readonly Place[]) => some.map(({ seat }) => seat);
    const sides = TEAMS.map((team) => seatsOf(playing.filter((place) => teamOf(place) === team)));
    const teams = inTeams ? sides.filter((side) => side.length > 0) : [];
    if (teams.length === 1) return toast(phrase('ludo.setup.one-team'));
    const options = { seats: seatsOf(playing), preset, board: isRound ? 'embedded' : undefined, rules, teams };
    onStart({ options, players: seating.players });
  }

  return (
    <form class={board.name === 'embedded' ? 'stack' : 'stack off-hardware'} onSubmit={start}>
      <section class="card group">
        <h2>{t('ludo.setup.which')}</h2>
        <Select
          label={t('ludo.setup.preset')}
          option="preset"
          value={preset}
          choices={presetChoices()}
          onChange={(name) => applyPreset(name, choices)}
        />
        <p class="soft">{t(BLURBS[preset])}</p>
        {preset !== 'embedded' && (
          <Switch
            label={t('ludo.setup.round')}
            option="board"
            hint={t('ludo.setup.round.hint')}
            value={isRound}
            onChange={setRound}
          />
        )}
        {own.length > 0 && (
          <div class="advice" role="status">
            <p>{t('ludo.setup.own', { choices: own.map((rule) => ruleWords(rule, rules)) })}</p>
            <button type="button" onClick={() => applyPreset(preset, {})}>
              {t('ludo.setup.plain')}
            </button>
          </div>
        )}
      </section>
      <section class="card group">
        <h2>{t('board.ludo.who')}</h2>
        <p class="soft">{t('ludo.setup.how')}</p>
        <SeatPicker
          seating={seating}
          free={all.find((place) => isOnBoard(place) && !isTaken(place))?.seat}
          onChange={(seat, changes) => change(seat)({ ...changes, plays: undefined })}
        />
        {places.map((place) => (
          <div key={place.seat} class={plays(place) ? 'seat' : 'seat empty'}>
            <SeatFields
              seating={seating}
              draft={place}
              settings={settings}
              botsOf={plays(place) && 'ludo'}
              onChange={change(place.seat)}
            />
            <button
              type="button"
              role="switch"
              aria-label={t('ludo.setup.plays', { number: place.seat + 1 })}
              aria-checked={plays(place)}
              onClick={() => change(place.seat)({ plays: !plays(place) })}
            />
          </div>
        ))}
        {crowding && <p class="problem">{say(crowding)}</p>}
        <ColorAdvice players={seating.shown} />
        <Switch label={t('ludo.setup.teams')} hint={t('ludo.setup.teams.hint')} value={inTeams} onChange={setInTeams} />
        {inTeams &&
          playing.map((place, index) => (
            <Select
              key={place.seat}
              label={playerName(seating.shown, place.seat)}
              value={teamOf(place)}
              choices={Object.fromEntries(teamsFor(index).map((team) => [say(teamName(team)), team]))}
              onChange={(team) => joinTeam(place, team)}
            />
          ))}
      </section>
      {children}
    </form>
  );
}
