/**
 * Tells which buttons a table in another process holds to be down. A board shows nothing for a press that is still
 * down, and a release that reaches a stalled table along with its press is taken for a bounce.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface ButtonTap {
  /** For the process that is to be tapped. */
  readonly env: NodeJS.ProcessEnv;
  /** Each edge that has got through the debounce, such as `11 down` for pin 11, oldest first and over restarts. */
  readonly edges: () => readonly string[];
}

/** It only listens, and notes an edge once the table has acted on it. */
export function tapButtons(folder: string): ButtonTap {
  const [log, preload] = [join(folder, 'edges'), join(folder, 'tap.cjs')];
  // johnny-five is bundled, so its buttons are known by their class's name.
  const program = `
    const { prototype } = require('node:events');
    const { emit } = prototype;
    prototype.emit = function (type, ...rest) {
      const wasHeard = emit.call(this, type, ...rest);
      if ((type === 'down' || type === 'up') && this.constructor.name === 'Button') require('node:fs').appendFileSync(${JSON.stringify(log)}, this.pin + ' ' + type + '\\n');
      return wasHeard;
    };`;
  writeFileSync(log, '');
  writeFileSync(preload, program);
  return {
    env: { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(preload)}`.trim() },
    edges: () => readFileSync(log, 'utf8').split('\n').slice(0, -1),
  };
}
