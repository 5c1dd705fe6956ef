/** Seeded scenes of dice in a tray, as plain data, and their pictures. */
import type { Picture, PipColor } from '@tablelit/camera';
import type { Random } from '@tablelit/core';
import { paintDie, paintShadow } from './cube.ts';
import { develop } from './lens.ts';
import { hash, type Die, type Polish, type Scene } from './shapes.ts';
import { paintTray } from './tray.ts';

export type { Die, Scene } from './shapes.ts';

export interface SceneOptions {
  readonly count: number;
  readonly pips?: PipColor;
  readonly width?: number;
  readonly height?: number;
  /** Adds glossy pips, glare, hard shadows, a pencil, mixed sizes, and dice that touch. */
  readonly hard?: boolean;
}

export function randomScene(
  random: Random,
  { count, width = 640, height = 480, hard = false, ...options }: SceneOptions,
): Scene {
  const between = (least: number, most: number) => least + (most - least) * random();
  const sometimes = (share: number) => hard && random() < share;
  const pips = options.pips ?? (random() < 0.6 ? 'dark' : 'light');
  const pipShare = between(0.15, 0.25);
  const pitch = Math.min(0.31, Math.max(pipShare * 1.08, between(0.23, 0.3)));
  const largest = Math.min(60 / pipShare, (0.52 * height) / Math.sqrt(count));
  const smallest = Math.min(largest, (hard ? 5 : 7) / pipShare);
  const usual = smallest * ((hard ? largest : Math.min(largest, 80)) / smallest) ** random();
  const wall = sometimes(0.4) ? between(10, 40) : 0;
  const [isMixed, hasLargeOne, hasRedPips, areAligned] = [
    sometimes(0.25),
    sometimes(0.25),
    sometimes(0.25),
    sometimes(0.4),
  ];
  const body = pips === 'dark' ? between(150, 240) : between(15, 95);
  const ink = pips === 'dark' ? between(10, 50) : between(175, 245);

  const dice: Die[] = [];
  for (let tries = 0; dice.length < count; tries++) {
    // A crowded tray is dealt again.
    if (tries % 300 === 299) dice.length = 0;
    const size = isMixed && dice.length > 0 ? Math.min(largest, Math.max(smallest, usual * between(0.65, 1.4))) : usual;
    const face = 1 + Math.floor(6 * random());
    const spot = { x: between(0, width), y: between(0, height), angle: between(0, 2 * Math.PI) };
    const neighbour = sometimes(0.45) ? dice[Math.floor(random() * dice.length)] : undefined;
    const die: Die = {
      ...(neighbour ? beside(neighbour, size, areAligned, random) : spot),
      ...{ size, face, pitch, pipShare, body: body * between(0.93, 1.05), roundness: between(0.66, 0.8) },
      ink: pips === 'dark' && hasRedPips && [1, 4].includes(face) ? Math.min(0.55 * body, between(70, 115)) : ink,
      oneShare: hasLargeOne ? Math.min(60 / size, between(0.3, 0.42)) : pipShare,
    };
    const reach = (size / 2) * (Math.abs(Math.cos(die.angle)) + Math.abs(Math.sin(die.angle))) + wall;
    const placed = !neighbour && wall > 0 && random() < 0.3 ? { ...die, x: reach } : die;
    const isInside = Math.min(placed.x, placed.y, width - placed.x, height - placed.y) >= reach;
    if (isInside && dice.every((other) => !overlap(placed, other, hard ? 0 : 0.3 * size))) dice.push(placed);
  }

  const near = dice[0] ?? { x: width / 2, y: height / 2, size: usual };
  const around = () => ({ x: near.x + between(-1.5, 1.5) * near.size, y: near.y + between(-1.5, 1.5) * near.size });
  const line = () => ({ ...around(), angle: between(0, 2 * Math.PI) });
  const ground = (['plain', 'wood', 'cloth'] as const)[Math.floor(3 * random())] ?? 'plain';
  const seed = Math.floor(random() * 2 ** 31);
  return {
    ...{ width, height, pips, dice, wall, ground, seed },
    polish: hard && hash(0, 1, seed) < 0.3 ? polishOf(seed) : null,
    level: between(30, 215),
    lean: { x: between(-0.15, 0.15), y: between(-0.15, 0.15), spread: between(0.05, hard ? 0.3 : 0.15) },
    sun: {
      angle: between(0, 2 * Math.PI),
      length: between(0.05, 0.6),
      softness: between(0.02, 0.3),
      depth: between(0.2, 0.55),
    },
    gloss: random() < 0.5 ? between(0, 1) : 0,
    slope: { x: between(-0.3, 0.3), y: between(-0.3, 0.3) },
    shade: sometimes(0.3) ? { ...line(), depth: between(0.3, 0.55) } : null,
    glare: sometimes(0.3) ? { ...around(), radius: between(0.5, 2) * near.size, strength: between(40, 110) } : null,
    pencil: sometimes(0.25)
      ? { ...line(), x: between(0, width), y: between(0, height), width: between(0.3, 0.5) * usual }
      : null,
    blur: between(0, 0.25),
    noise: between(0.5, hard ? 5 : 3),
  };
}

/** It comes from the scene's own seed, so that a tray is otherwise the same with it and without. */
function polishOf(seed: number): Polish {
  const between = (index: number, least: number, most: number) => least + (most - least) * hash(index, 1, seed);
  return {
    radius: between(1, 0.15, 0.4),
    offset: between(2, 0, 0.5),
    share: between(3, 0.2, 1.4),
    glint: between(4, 110, 240),
    sheen: between(5, 0, 60),
  };
}

function beside(other: Die, size: number, isAligned: boolean, random: Random): Pick<Die, 'x' | 'y' | 'angle'> {
  const side = other.angle + (Math.PI / 2) * Math.floor(4 * random());
  const twist = isAligned ? 0 : (random() - 0.5) * 1.2;
  const ahead = other.size / 2 + (size / 2) * (Math.cos(twist) + Math.abs(Math.sin(twist))) + 0.01;
  const aside = (random() - 0.5) * size * (isAligned && random() < 0.5 ? 0.1 : 1);
  const [cos, sin] = [Math.cos(side), Math.sin(side)];
  return {
    x: other.x + ahead * cos - aside * sin,
    y: other.y + ahead * sin + aside * cos,
    angle: side + twist + (Math.PI / 2) * Math.floor(2 * random()),
  };
}

function overlap(one: Die, other: Die, gap: number): boolean {
  const twist = one.angle - other.angle;
  const stretch = Math.abs(Math.cos(twist)) + Math.abs(Math.sin(twist));
  const isApart = (a: Die, b: Die) =>
    [0, Math.PI / 2].some((turn) => {
      const along = (b.x - a.x) * Math.cos(a.angle + turn) + (b.y - a.y) * Math.sin(a.angle + turn);
      return Math.abs(along) >= (a.size + b.size * stretch) / 2 + gap;
    });
  return !isApart(one, other) && !isApart(other, one);
}

export function renderTray(scene: Scene): Picture {
  return paintTray(scene);
}

/** Changes the picture, within about one die's size of each die. */
export function paintDice(picture: Picture, scene: Scene): void {
  for (const die of scene.dice) paintShadow(picture, die, scene);
  // A side face is hidden by the die that stands nearer to the camera.
  const depth = new Map<number, number>();
  for (const die of scene.dice) paintDie(picture, die, scene, depth);
}

/** The tray and its dice, through uneven light, a soft lens and a noisy sensor. */
export function renderScene(scene: Scene): Picture {
  const picture = renderTray(scene);
  paintDice(picture, scene);
  return develop(picture, scene);
}
