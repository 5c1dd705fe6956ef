/** From the ui and the game to one colour for each LED. */
import type { Seat } from '@tablelit/core';
import type { Frame, Rgb } from '@tablelit/devices';
import { BLACK, mix, parseColor, WHITE } from '../color.ts';
import { tokensDuring, type Animation, type Token } from './animation.ts';
import { dieLeds, LED_COUNT, RING, ringLed, sectorLeds, squareOf, tokenLed } from './layout.ts';
import { countdown } from './lobby.ts';
import { chosenMove } from './play.ts';
import { everySeat, type LudoSnapshot, type LudoUi, type Situation } from './ui.ts';

export const SPIN_MS = 100;
export const PROBLEM_MS = 900;

const EMPTY: Rgb = 0x262626;
/** The squares in front of whoever is on turn: that shows even when two players share a colour. */
const SPOTLIT: Rgb = 0x505050;
const SAFE: Rgb = 0x0a3c32;
const WARNING: Rgb = 0xa05a00;
/** The spinning die is only a show. The table rolls. */
const SPIN = [1, 4, 2, 5, 3, 6];
const PULSE_MS = 1000;
const SQUARES = Array.from({ length: RING }, (_, square) => square);

const garageLeds = (seat: Seat) => [0, 1, 2, 3].map((token) => tokenLed(seat, token, -1));

/** A frame being painted. */
interface Canvas {
  readonly leds: Rgb[];
  readonly colorOf: (seat: Seat) => Rgb;
}

export function draw(ui: LudoUi, situation: Situation, now: number): Frame {
  const colors = everySeat(ui, situation).map((player) => parseColor(player.color));
  const canvas = { leds: new Array<Rgb>(LED_COUNT).fill(BLACK), colorOf: (seat: Seat) => colors[seat] ?? WHITE };
  const troubled = ui.problem !== null && now < ui.problem.at + PROBLEM_MS;
  paint(canvas, SQUARES.map(ringLed), troubled ? WARNING : EMPTY);

  if (ui.lobby) {
    for (const seat of ui.lobby.joined) paint(canvas, garageLeds(seat), canvas.colorOf(seat));
  } else if (situation.id !== null) {
    drawGame(canvas, ui, situation, now - ui.since);
  }
  const counted = SQUARES.slice(0, Math.ceil(RING * (countdown(ui, now) ?? 0)));
  paint(canvas, counted.map(ringLed), WARNING);
  return canvas.leds;
}

function drawGame(canvas: Canvas, ui: LudoUi, game: LudoSnapshot, elapsed: number): void {
  const [animation] = ui.animations;
  const { turn, die } = game.view;
  const seat = animation?.seat ?? turn;
  if (seat === null) return drawPlaces(canvas, game);
  paint(canvas, sectorLeds(seat), SPOTLIT);
  for (const place of game.view.safeSquares) paint(canvas, [tokenLed(0, 0, place)], SAFE);
  const tokens = tokensDuring(game.view, animation);
  for (const { seat, token, place } of tokens) paint(canvas, [tokenLed(seat, token, place)], canvas.colorOf(seat));
  if (animation) return drawAnimation(canvas, animation, elapsed / animation.ms);
  const blinks = blinksOf(tokens, elapsed);
  for (const blink of blinks) paint(canvas, [blink.led], canvas.colorOf(blink.seat));
  paint(canvas, dieLeds(die ?? SPIN[Math.floor(elapsed / SPIN_MS) % SPIN.length] ?? 1), canvas.colorOf(seat));
  drawChoices(canvas, ui, game, seat, elapsed);
  for (const { led, isDark } of blinks) if (isDark) paint(canvas, [led], BLACK);
}

/** Every possible move pulses. The chosen one pulses deeper, and up to a brighter colour. */
function drawChoices(canvas: Canvas, ui: LudoUi, game: LudoSnapshot, seat: Seat, elapsed: number): void {
  const { assisted } = game.settings;
  const color = canvas.colorOf(seat);
  const pulse = wave(elapsed / PULSE_MS);
  for (const move of game.view.moves) {
    const led = tokenLed(seat, move.token, assisted ? move.to : move.from);
    const under = assisted ? (canvas.leds[led] ?? BLACK) : BLACK;
    const gentle = mix(under, color, assisted ? 0.25 + 0.3 * pulse : 0.6 + 0.25 * pulse);
    // A token never goes quite dark, or it would seem to have left the board.
    const strong = mix(assisted ? under : mix(BLACK, color, 0.3), mix(color, WHITE, 0.3), pulse);
    canvas.leds[led] = move === chosenMove(ui, game) ? strong : gentle;
  }
}

function drawAnimation(canvas: Canvas, animation: Animation, progress: number): void {
  const color = canvas.colorOf(animation.seat);
  // Three flashes, never quite dark, so that the die still says whose roll it was.
  const flashing = (lit: Rgb) => (Math.floor(progress * 6) % 2 === 0 ? lit : mix(BLACK, lit, 0.2));
  switch (animation.type) {
    case 'noMove':
      return paint(canvas, dieLeds(animation.die), flashing(color));
    case 'thirdSix':
      for (const { seat, token, from, to } of animation.returned) {
        paint(canvas, [tokenLed(seat, token, from)], mix(canvas.colorOf(seat), BLACK, progress));
        paint(canvas, [tokenLed(seat, token, to)], mix(BLACK, canvas.colorOf(seat), progress));
      }
      return paint(canvas, dieLeds(6), flashing(color));
    case 'step':
      paint(canvas, dieLeds(animation.move.die), color);
      return paint(canvas, [tokenLed(animation.seat, animation.move.token, animation.place)], color);
    case 'capture': {
      const { victim, token } = animation.capture;
      const square = squareOf(animation.seat, animation.move.to);
      const reach = 1 + Math.floor(progress * 5);
      paint(canvas, dieLeds(animation.move.die), color);
      paint(canvas, [ringLed(square - reach), ringLed(square + reach)], mix(canvas.colorOf(victim), EMPTY, progress));
      paint(canvas, [ringLed(square)], mix(WHITE, color, progress));
      return paint(canvas, [tokenLed(victim, token, -1)], mix(BLACK, canvas.colorOf(victim), progress));
    }
    case 'finish':
      paint(canvas, dieLeds(animation.place ?? 0), color);
      for (const square of SQUARES) {
        // Three comets chase each other around the ring.
        const glow = wave(square / 20 - progress * 6) ** 4;
        canvas.leds[ringLed(square)] = mix(EMPTY, color, glow);
      }
  }
}

/** At the end each seat lights as many of its ring squares as its place, and the die is the winner's. */
function drawPlaces(canvas: Canvas, { view }: LudoSnapshot): void {
  for (const { seat, tokens, place } of view.players) {
    const atHome = tokens.flatMap((at, token) => (at < 0 || at >= RING ? [tokenLed(seat, token, at)] : []));
    const count = sectorLeds(seat).slice(2, 2 + (place ?? 0));
    paint(canvas, [...atHome, ...count, ...(place === 1 ? dieLeds(1) : [])], canvas.colorOf(seat));
  }
}

function paint({ leds }: Canvas, which: readonly number[], color: Rgb): void {
  for (const led of which) leds[led] = color;
}

/** 1 at each whole turn, and 0 halfway between. */
function wave(turns: number): number {
  return (1 + Math.cos(2 * Math.PI * turns)) / 2;
}

/** These are whole numbers of the die's spins, for which the board wakes anyway. */
const [DARK_MS, BLINK_MS, REST_MS] = [100, 400, 800];

interface Blink {
  readonly led: number;
  readonly seat: Seat;
  readonly isDark: boolean;
}

/** One LED cannot show two tokens at once, so a stack blinks once for each, in that token's colour, and then rests. */
function blinksOf(tokens: readonly Token[], elapsed: number): readonly Blink[] {
  const seatsAt = new Map<number, readonly Seat[]>();
  for (const { seat, token, place } of tokens) {
    const led = tokenLed(seat, token, place);
    seatsAt.set(led, [...(seatsAt.get(led) ?? []), seat]);
  }
  return [...seatsAt].flatMap(([led, seats]) => {
    if (seats.length < 2) return [];
    const length = seats.length * BLINK_MS;
    const time = elapsed % (length + REST_MS);
    const seat = seats[Math.floor(time / BLINK_MS)] ?? seats[Math.floor(elapsed / (length + REST_MS)) % seats.length];
    return { led, seat: seat ?? 0, isDark: time < length && time % BLINK_MS < DARK_MS };
  });
}
