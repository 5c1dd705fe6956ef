/** Choosing who plays. */
import type { Seat } from '@tablelit/core';
import { spend, type Gesture, type Press } from '../presses.ts';
import { LOBBY_PATIENCE_MS } from '../timing.ts';
import { TUNES } from './tunes.ts';
import type { Lobby, LudoUi, Reaction, Situation } from './ui.ts';

export function openLobby(ui: LudoUi, joined: readonly Seat[], now: number): LudoUi {
  return {
    ...ui,
    lobby: { joined, touchedAt: now },
    presses: spend(ui.presses),
    chord: null,
    beats: [],
    earlyClicks: [],
  };
}

/** A lobby that covers an unfinished game gives way to it again, if nobody presses anything. */
export function lobbyDeadline({ lobby }: LudoUi, situation: Situation): number | undefined {
  return lobby && situation.id !== null && !situation.result ? lobby.touchedAt + LOBBY_PATIENCE_MS : undefined;
}

export function lobbyGesture(
  ui: LudoUi,
  lobby: Lobby,
  type: Gesture['type'],
  seat: Seat,
  situation: Situation,
  now: number,
): Reaction {
  if (ui.asking || type === 'hold') return { ui };
  const { joined } = lobby;
  if (type === 'down') return chord({ ...ui, lobby: { joined, touchedAt: now } }, joined, situation);
  if (!joined.includes(seat)) {
    return { ui: { ...ui, lobby: { joined: [...joined, seat], touchedAt: now } }, tones: TUNES.join };
  }
  // A player who held on for the others, and gave up, has not asked to leave.
  if (type === 'slowClick') return { ui };
  return {
    ui: { ...ui, lobby: { joined: joined.filter((other) => other !== seat), touchedAt: now } },
    tones: TUNES.leave,
  };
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
