import { ludoBoards, ludoPresets, type LudoPreset, type LudoRules } from '@tablelit/core';
import type { NewPlayer } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { isTaken, SeatFields, SeatPicker, useSeating } from '../people/seats.tsx';
import type { SetupProps } from '../screens.ts';
import { Select, Switch } from '../shell/fields.tsx';
import { ColorAdvice } from '../shell/player-fields.tsx';
import { useKept } from '../shell/route.ts';
import { say } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { listOf, playerName } from '../shell/words.ts';
import { withChanges } from './rules.tsx';
import { ruleName, teamName } from './words.ts';

/** `plays` and `team` are there once someone has chosen them. */
type Place = NewPlayer & { readonly plays?: boolean; readonly team?: number };

const PRESETS = { Round: 'embedded', Classic: 'classic', Indian: 'indian', Mensch: 'mensch' } as const;
const BLURBS: Readonly<Record<LudoPreset, string>> = {
  embedded: 'The plain rules of the LED board, for up to six.',
  classic: 'The British game for up to four. A pair blocks the way, and a third six ends the turn.',
  indian: 'For up to four, with safe squares, and another roll for a capture or a token home.',
  mensch: 'The German game, for up to six. A six must bring a token out, and it must make room for the next.',
};
const NO_PLACES: readonly Place[] = [0, 1, 2, 3, 4, 5].map((seat) => ({ seat }));
const TEAMS = [0, 1, 2];

function differing(rules: LudoRules, from: LudoRules): readonly (keyof LudoRules)[] {
  return (Object.keys(from) as (keyof LudoRules)[]).filter((rule) => rules[rule] !== from[rule]);
}

function ruleWords(rule: keyof LudoRules, rules: LudoRules): string {
  const value = rules[rule];
  if (typeof value === 'string') return say(ruleName(rule));
  return `${say(ruleName(rule))} (${value === true ? 'on' : value || 'off'})`;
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
  const crowding = playing.every(isOnBoard)
    ? undefined
    : 'This board has seats 1 to 4. Move up, or use the round board.';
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
    if (playing.length < 2) return toast('Ludo needs at least two players.');
    if (crowding) return toast(crowding);
    const seatsOf = (some: readonly Place[]) => some.map(({ seat }) => seat);
    const sides = TEAMS.map((team) => seatsOf(playing.filter((place) => teamOf(place) === team)));
    const teams = inTeams ? sides.filter((side) => side.length > 0) : [];
    if (teams.length === 1) return toast('Everyone is in one team. Put someone in another.');
    const options = { seats: seatsOf(playing), preset, board: isRound ? 'embedded' : undefined, rules, teams };
    onStart({ options, players: seating.players });
  }

  return (
    <form class={board.name === 'embedded' ? 'stack' : 'stack off-hardware'} onSubmit={start}>
      <section class="card group">
        <h2>Which Ludo?</h2>
        <Select label="Rules" value={preset} choices={PRESETS} onChange={(name) => applyPreset(name, choices)} />
        <p class="soft">{BLURBS[preset]}</p>
        {preset !== 'embedded' && (
          <Switch
            label="Use the round board"
            hint="It seats six, and only it can be shown on the LEDs."
            value={isRound}
            onChange={setRound}
          />
        )}
        {own.length > 0 && (
          <div class="advice" role="status">
            <p>Your own choices stay: {listOf(own.map((rule) => ruleWords(rule, rules)))}.</p>
            <button type="button" onClick={() => applyPreset(preset, {})}>
              Use the plain rules
            </button>
          </div>
        )}
      </section>
      <section class="card group">
        <h2>Who is playing?</h2>
        <p class="soft">
          Type a name to take a seat, or use its switch. To play several colours, put your name in each.
        </p>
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
              aria-label={`Seat ${place.seat + 1} plays`}
              aria-checked={plays(place)}
              onClick={() => change(place.seat)({ plays: !plays(place) })}
            />
          </div>
        ))}
        {crowding && <p class="problem">{crowding}</p>}
        <ColorAdvice players={seating.shown} />
        <Switch
          label="Play in teams"
          hint="Partners win together. The first player is in Team A."
          value={inTeams}
          onChange={setInTeams}
        />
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
