/** How one chain of LEDs runs through a grid, as a config file and a wiring file both say it. */
import type { GameModule, Layout } from '@tablelit/protocol';
import { z } from 'zod';
import { idsOf, type Fault } from './respell.ts';

export const gridShape = z.object({
  startCorner: z
    .enum(['top-left', 'top-right', 'bottom-left', 'bottom-right'])
    .optional()
    .describe("For a grid: where the chain's first LED is, as the players see it. The default is top-left."),
  direction: z
    .enum(['rows', 'columns'])
    .optional()
    .describe('For a grid: what the chain runs along. The default is rows.'),
  serpentine: z
    .boolean('Expected true or false.')
    .optional()
    .describe('For a grid: every other row or column runs backwards.'),
});

export type Grid = z.output<typeof gridShape>;

/** For each light of a frame, its LED along the chain. */
export function chainOrder({ lights, columns = lights }: Layout, grid: Grid = {}): readonly number[] {
  const { startCorner = 'top-left', direction = 'rows', serpentine = false } = grid;
  const rows = lights / columns;
  return Array.from({ length: lights }, (_, light) => {
    const [row, column] = [Math.floor(light / columns), light % columns];
    const down = startCorner.startsWith('top') ? row : rows - 1 - row;
    const across = startCorner.endsWith('left') ? column : columns - 1 - column;
    const [line, step, length] = direction === 'rows' ? [down, across, columns] : [across, down, rows];
    return line * length + (serpentine && line % 2 === 1 ? length - 1 - step : step);
  });
}

/** `rival` is another key that orders the LEDs, if the file has one. */
export function gridFaults(grid: Grid, game: string, layout: Layout | undefined, rival?: string): readonly Fault[] {
  const isGrid = layout?.columns !== undefined;
  if (isGrid && rival === undefined) return [];
  const message = isGrid
    ? `"${rival}" gives the order of the LEDs too. Keep only one.`
    : `This key is for lights in a grid, and ${game} has none.`;
  return Object.entries(grid).flatMap(([key, value]) => (value ? { path: [key], message } : []));
}

export function describeNoLayout(game: string, modules: readonly GameModule[]): string {
  const ids = idsOf(modules);
  if (ids.includes(game)) return `The controls of ${game} have no "layout" to wire up.`;
  return `No game "${game}" is loaded. The games are: ${ids.join(', ')}. For your own, name its module with --game.`;
}
