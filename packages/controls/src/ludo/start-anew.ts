/**
 * Starting anew by buttons: the player on turn and any other press together, and hold.
 * Bystanders cannot do it alone, and it only opens the lobby: the game stays.
 */
import type { SwitchChange } from '@tablelit/devices';
import { spend } from '../presses.ts';
import { buttonsOnTurn, type LudoSnapshot, type LudoUi } from './ui.ts';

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
