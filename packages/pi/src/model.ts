/** Which Pi this is, and what its `config.txt` sets. */
import { has, read, type Machine } from './machine.ts';

export interface Pi {
  readonly model: string;
  /** By its chip: a Zero is a 1, and a Zero 2 is a 3. */
  readonly generation: number;
  readonly configFile: string;
  readonly cmdlineFile: string;
  /** Keys and values in their order, from the sections that apply to this model. */
  readonly settings: readonly (readonly [string, string])[];
}

/** The section filters of `config.txt`, by the models that they select. */
const FILTERS: Readonly<Record<string, RegExp>> = {
  pi0: /Zero/,
  pi0w: /Zero (2 )?W/,
  pi02: /Zero 2/,
  pi1: /Pi (Model|Compute Module Rev)/,
  pi2: /Pi 2/,
  pi3: /(Pi|Module) 3/,
  'pi3+': /(Pi|Module) 3.* Plus/,
  pi4: /(Pi|Module) 4/,
  pi400: /Pi 400/,
  cm4: /Module 4/,
  pi5: /(Pi|Module) 5/,
  pi500: /Pi 500/,
  cm5: /Module 5/,
};

export function findPi(machine: Machine): Pi | undefined {
  const model = read(machine, '/proc/device-tree/model') || read(machine, '/sys/firmware/devicetree/base/model');
  if (!model.startsWith('Raspberry Pi')) return undefined;
  const generation = model.includes('Zero 2') ? 3 : Number(/(?:Pi|Module) (\d)/.exec(model)?.[1] ?? 1);
  // Since Bookworm, /boot/config.txt only says where the file went.
  const boot = has(machine, '/boot/firmware/config.txt') ? '/boot/firmware' : '/boot';
  const settings = settingsOf(linesOf(machine, boot, 'config.txt'), model);
  return { model, generation, configFile: `${boot}/config.txt`, cmdlineFile: `${boot}/cmdline.txt`, settings };
}

function linesOf(machine: Machine, boot: string, file: string, within: readonly string[] = []): readonly string[] {
  if (within.includes(file)) return [];
  return read(machine, `${boot}/${file}`)
    .split('\n')
    .flatMap((line) => {
      const included = /^\s*include\s+(\S+)/.exec(line)?.[1];
      return included === undefined ? [line.trim()] : linesOf(machine, boot, included, [...within, file]);
    });
}

function settingsOf(lines: readonly string[], model: string): Pi['settings'] {
  const settings: [string, string][] = [];
  let modelMatches = true;
  // Filters on a serial number, a screen or a pin cannot be judged from here. They hold until [all].
  let unknown = false;
  for (const line of lines) {
    const filter = /^\[(.+?)\]/.exec(line)?.[1];
    const [, key, value = ''] = /^(\w+)=(\S*)/.exec(line) ?? [];
    if (filter === 'all') [modelMatches, unknown] = [true, false];
    else if (filter && /^(pi|cm)\d/.test(filter)) modelMatches = FILTERS[filter]?.test(model) ?? false;
    else if (filter) unknown = true;
    else if (key && modelMatches && !unknown) settings.push([key, value]);
  }
  return settings;
}
