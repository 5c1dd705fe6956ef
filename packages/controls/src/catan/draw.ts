/** From the ui and the game to one colour for each light. */
import type { CatanBoard, CatanView, Seat } from '@tablelit/core';
import type { Frame, Rgb } from '@tablelit/devices';
import type { Settings } from '@tablelit/protocol';
import { FRAME_MS } from '../buttons.ts';
import { BLACK, mix, parseColor, seatColor, WHITE } from '../color.ts';
import { CLEAR_MS, isClearing } from './chord.ts';
import { tileName } from './layout.ts';
import { pegsOf, portLight, TURN_LIGHT } from './pegs.ts';
import { targetsOf } from './play.ts';
import type { CatanSnapshot, Lobby, PegUi, Situation } from './ui.ts';

const ROBBER: Rgb = 0xff0000;
const WARNING: Rgb = 0xff8000;
/** How bright a free place is, beside a piece. */
const GLOW = 0.22;

const BLINK_MS = 150;
const PROBLEM_MS = 6 * BLINK_MS;
const PULSE_MS = 1000;
const ARRIVAL_MS = 4 * PULSE_MS;
const TALLY_MS = 1500;
const VICTORY_MS = 10 * PULSE_MS;

/** A frame being painted. A corner shows one light unless it is `whole`. */
class Canvas {
  readonly colors = new Map<string, Rgb>();
  readonly whole = new Set<string>();
  /** Whether the next frame will differ. */
  moves = false;

  paint(places: Iterable<string>, color: Rgb): void {
    for (const place of places) this.colors.set(place, color);
  }

  /** Starts at full brightness, and never goes dark, so that a piece is always there to see. */
  pulse(places: Iterable<string>, elapsed: number): void {
    const dip = 0.35 * (1 - Math.cos((2 * Math.PI * elapsed) / PULSE_MS));
    for (const place of places) this.colors.set(place, mix(this.colors.get(place) ?? BLACK, BLACK, dip));
    this.moves = true;
  }
}

export function draw(
  ui: PegUi,
  situation: Situation,
  board: CatanBoard,
  now: number,
): { frame: Frame; wakeAt: number | undefined } {
  const canvas = new Canvas();
  const { tiles, lights } = pegsOf(board);
  if (ui.lobby) drawLobby(canvas, ui.lobby, situation.settings);
  else if (situation.id !== null) drawGame(canvas, ui, situation, now);

  if (isClearing(ui.chord) && !ui.lobby) {
    canvas.paint(tiles.slice(0, Math.ceil((tiles.length * (now - ui.chord.since)) / CLEAR_MS)), WARNING);
    canvas.moves = true;
  }
  if (ui.problem && now < ui.problem.at + PROBLEM_MS) {
    const places = ui.problem.places.length > 0 ? ui.problem.places : tiles;
    canvas.paint(places, Math.floor((now - ui.problem.at) / BLINK_MS) % 2 === 0 ? WARNING : BLACK);
    for (const place of places) canvas.whole.add(place);
    canvas.moves = true;
  }
  const frame = lights.map(({ place, part }) =>
    part === 0 || canvas.whole.has(place) ? (canvas.colors.get(place) ?? BLACK) : BLACK,
  );
  return { frame, wakeAt: canvas.moves ? now + FRAME_MS : undefined };
}

/** One token for each player, in their colour. The roads glow in the starter's, and without checks the corners in white. */
function drawLobby(canvas: Canvas, { players, first, checks, island }: Lobby, settings: Settings): void {
  const { tiles, corners, edges } = pegsOf(island.board);
  for (const [seat, tile] of tiles.slice(0, players).entries()) {
    canvas.paint([tile], parseColor(seatColor(settings, seat)));
  }
  const starter = parseColor(seatColor(settings, first));
  canvas.paint([TURN_LIGHT], starter);
  canvas.paint(edges, mix(BLACK, starter, GLOW));
  if (!checks) canvas.paint(corners, mix(BLACK, WHITE, GLOW));
}

function drawGame(canvas: Canvas, ui: PegUi, { view, players, result }: CatanSnapshot, now: number): void {
  const colorOf = (seat: Seat) => parseColor(players[seat]?.color ?? '#ffffff');
  const piecesOf = (seat: Seat) => {
    const { roads = [], settlements = [], cities = [] } = view.players[seat] ?? {};
    return [...roads, ...settlements, ...cities];
  };
  const { turn, sites } = view;
  if (turn !== null) {
    if (!players[turn]?.bot)
      canvas.paint([...sites.settlement, ...sites.road, ...sites.robber], mix(BLACK, colorOf(turn), GLOW));
    canvas.paint([TURN_LIGHT], colorOf(turn));
  }
  for (const { seat, cities } of view.players) {
    canvas.paint(piecesOf(seat), colorOf(seat));
    for (const city of cities) canvas.whole.add(city);
  }
  drawTokens(canvas, view, now - ui.changedAt);

  for (const { place, at } of ui.arrivals) if (now < at + ARRIVAL_MS) canvas.pulse([place], now - at);
  if (ui.raid) {
    canvas.paint([ui.raid.to], ROBBER);
    canvas.pulse(targetsOf(ui.raid, view).keys(), now);
  }
  if (ui.tally && now < ui.tally.at + TALLY_MS) {
    const { tiles } = pegsOf(view.board);
    canvas.paint(tiles, BLACK);
    canvas.paint(tiles.slice(0, ui.tally.count), colorOf(ui.tally.seat));
    canvas.moves = true;
  }
  const [winner] = result?.ranking[0] ?? [];
  if (winner === undefined) return;
  canvas.paint([...pegsOf(view.board).tiles, TURN_LIGHT], colorOf(winner));
  if (now < ui.changedAt + VICTORY_MS)
    canvas.pulse([...piecesOf(winner), ...pegsOf(view.board).tiles], now - ui.changedAt);
}

/** A roll's tokens stay lit all turn. The robber pulses while it has to move, and for a moment when it blocks a roll. */
function drawTokens(canvas: Canvas, { board, dice, robber, phase }: CatanView, elapsed: number): void {
  const total = dice ? dice[0] + dice[1] : 0;
  const rolled = board.tiles.filter(({ number }) => number === total).map(tileName);
  canvas.paint(rolled, WHITE);
  if (board.ports.some(({ number }) => number === total)) canvas.paint([portLight(total)], WHITE);
  if (robber === null) return;
  canvas.paint([robber], ROBBER);
  const isStirred = (total === 7 || rolled.includes(robber)) && elapsed < ARRIVAL_MS;
  if (isStirred || phase === 'robber' || phase === 'discard') canvas.pulse([robber], elapsed);
}
