/**
 * Choosing who plays, and getting back to that from a game: the player on turn and any other press together, and hold.
 * Bystanders cannot do it alone, and it only opens the lobby: the game stays.
 */
import type { Seat } from '@tablelit/core';
import type { SwitchChange } from '@tablelit/devices';
import { LOBBY_PATIENCE_MS, spend, type Gesture, type Press } from '../buttons.ts';
import { TUNES } from './animation.ts';
import { buttonsOnTurn, type LudoSnapshot, type LudoUi, type Reaction, type Situation } from './ui.ts';

export function openLobby(ui: LudoUi, joined: readonly Seat[], now: number): LudoUi {
  return { ...withJoined(ui, joined, now), presses: spend(ui.presses), chord: null, animations: [], earlyClicks: [] };
}

function withJoined(ui: LudoUi, joined: readonly Seat[], now: number): LudoUi {
  return { ...ui, lobby: { joined, touchedAt: now } };
}

/** A lobby that covers an unfinished game gives way to it again, if nobody presses anything. */
export function lobbyDeadline({ lobby }: LudoUi, situation: Situation): number | undefined {
  return lobby && situation.id !== null && !situation.result ? lobby.touchedAt + LOBBY_PATIENCE_MS : undefined;
}

export function lobbyGesture(ui: LudoUi, { type, id }: Gesture, situation: Situation, now: number): Reaction {
  if (!ui.lobby || ui.asking || type === 'hold') return { ui };
  const { joined } = ui.lobby;
  const seat = Number(id);
  if (type === 'down') return chord(withJoined(ui, joined, now), joined, situation);
  if (!joined.includes(seat)) return { ui: withJoined(ui, [...joined, seat], now), tones: TUNES.join };
  // A player who held on for the others, and gave up, has not asked to leave.
  if (type === 'slowClick') return { ui };
  const staying = joined.filter((other) => other !== seat);
  return { ui: withJoined(ui, staying, now), tones: TUNES.leave };
}

/** Joined players who press together are trying to start, and none of them leaves by it. */
function chord(ui: LudoUi, joined: readonly Seat[], { settings }: Situation): Reaction {
  const isJoined = (press: Press) => joined.includes(Number(press.id));
  const down = ui.presses.filter(isJoined).length;
  if (down < 2) return { ui };
  if (down < joined.length) return { ui: { ...ui, presses: spend(ui.presses, isJoined) } };
  const options = { seats: joined, rules: settings.houseRules.ludo ?? {} };
  return { ui: { ...ui, presses: spend(ui.presses), asking: true }, intents: [{ type: 'newGame', options }] };
}

const TOGETHER_MS = 400;
/** From here on the ring counts down, and letting go does nothing else. */
const WARNING_MS = 1000;
export const START_ANEW_MS = 3000;

/** A chord is judged once, as its second button goes down, so it outlasts the moves that bots make meanwhile. */
export function beginChord(ui: LudoUi, id: string, game: LudoSnapshot, now: number): LudoUi {
  const onTurn = buttonsOnTurn(game);
  // A bot presses nothing, so on its turn any player's button will do.
  const leading = (onTurn.length > 0 ? onTurn : game.players.map(({ seat }) => seat)).map(String);
  const other = ui.presses.find(
    (press) => press.id !== id && now - press.at <= TOGETHER_MS && (leading.includes(id) || leading.includes(press.id)),
  );
  return ui.chord || !other ? ui : { ...ui, chord: { ids: [other.id, id], since: now } };
}

/** Letting go of either button ends the chord. Once the countdown shows, so does any other, and plays nothing. */
export function endChord(ui: LudoUi, { id, state }: SwitchChange, now: number): LudoUi {
  if (state === 'down') return ui;
  if (countdown(ui, now) !== undefined) return { ...ui, chord: null, presses: spend(ui.presses) };
  return ui.chord?.ids.includes(id) ? { ...ui, chord: null } : ui;
}

/** How far the countdown has come, from 0 to 1, once it shows. */
export function countdown({ chord }: LudoUi, now: number): number | undefined {
  const held = now - (chord?.since ?? now);
  return held < WARNING_MS ? undefined : Math.min(1, (held - WARNING_MS) / (START_ANEW_MS - WARNING_MS));
}
