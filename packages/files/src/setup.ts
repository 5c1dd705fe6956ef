/** Reads every file that a table's flags name, so that a fault stops the start before anything is opened. */
import { resolve } from 'node:path';
import type { PairedPin } from '@tablelit/ble';
import { ourGames } from '@tablelit/games';
import type { GameModule, Settings } from '@tablelit/protocol';
import { PassingProblem, Problem } from '@tablelit/runtime';
import type { WledAddress } from '@tablelit/wled';
import type { Config, SerialBoard } from './config.ts';
import { describeNoLayout } from './grid.ts';
import type { OnFault } from './modules.ts';
import type { Wiring } from './wiring.ts';

/** The flags that name a table's files and devices. */
export interface TableFlags {
  readonly config?: string;
  readonly game?: readonly string[];
  readonly device?: readonly string[];
  readonly serial?: string;
  readonly wled?: WledAddress;
  readonly wiring?: string;
  readonly pins?: string;
  readonly camera?: string;
  readonly ble?: boolean;
  readonly adapter?: number;
  readonly simulate?: boolean;
}

export interface Setup extends Pick<Config, 'mqtt' | 'hosts'> {
  readonly modules: readonly GameModule[];
  readonly settings: Partial<Settings>;
  readonly deviceFiles: readonly string[];
  readonly board: SerialBoard | undefined;
  readonly wiring: (Wiring & { readonly file: string }) | undefined;
  readonly pins: readonly PairedPin[] | undefined;
}

const MOST_MODULES = 16;

export const refuseFault: OnFault = (fault) => {
  throw fault;
};

/** Each file once, and no more of them than the limit. */
export function limitFiles(files: readonly string[], onFault: OnFault): readonly string[] {
  const unique = [...new Map(files.map((file) => [resolve(file), file])).values()];
  for (const file of unique.slice(MOST_MODULES))
    onFault(new Problem(`${file} is not loaded: a table takes at most ${MOST_MODULES} modules of one kind.`));
  return unique.slice(0, MOST_MODULES);
}

/** Only a start with a game of someone's own pays for the worker and the checks. */
async function gamesOf(config: Config | undefined, flags: TableFlags, onFault: OnFault) {
  const files = limitFiles([...(config?.games ?? []), ...(flags.game ?? [])], onFault);
  return files.length === 0 ? ourGames : (await import('./modules.ts')).loadGames(files, onFault);
}

/** Only a start with a config file pays for loading the YAML parser. */
async function configOf({ config }: TableFlags): Promise<Config | undefined> {
  return config === undefined ? undefined : (await import('./config.ts')).readConfig(config);
}

/** For a command that needs only the games, and cannot do without any. */
export async function readGames(flags: TableFlags): Promise<readonly GameModule[]> {
  return gamesOf(await configOf(flags), flags, refuseFault);
}

/** `command` is the name that the table was started by. `onFault` hears of each module that it must do without. */
export async function readSetup(command: string, flags: TableFlags, onFault: OnFault): Promise<Setup> {
  const config = await configOf(flags);
  let isGameMissing = false;
  const modules = await gamesOf(config, flags, (fault) => {
    isGameMissing = true;
    onFault(fault);
  });

  /** A broken module does not tell its id, so whatever does not fit the other games may have been meant for it. */
  function attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!isGameMissing || !(error instanceof Problem) || error instanceof PassingProblem) throw error;
      onFault(error);
      return undefined;
    }
  }

  const { wiring: file } = flags;
  const reader = file === undefined ? undefined : await import('./wiring.ts');
  const wanted = ourGames.some(({ game }) => game.id === command) ? command : undefined;
  const usual = usualGame(wanted, modules);
  const hasBoard = (flags.serial ?? flags.wled) !== undefined;
  return {
    modules,
    mqtt: config?.mqtt,
    hosts: config?.hosts,
    settings: config?.settingsFor(modules, attempt) ?? {},
    deviceFiles: limitFiles([...(config?.devices ?? []), ...(flags.device ?? [])], onFault),
    board: attempt(() => config?.serialFor(modules, usual) ?? (hasBoard ? plainBoard(usual, modules) : undefined)),
    wiring: attempt(() => (reader && file ? { file, ...reader.readWiring(file, { wanted, modules }) } : undefined)),
    pins: flags.pins === undefined ? undefined : (await import('./pins.ts')).readPins(flags.pins),
  };
}

/** A board that names no game is for the only one that was added with a layout, or else for Ludo. */
function usualGame(wanted: string | undefined, modules: readonly GameModule[]): string {
  const ours = ourGames.map(({ controls }) => controls);
  const added = modules.filter(({ controls }) => controls?.layout && !ours.includes(controls));
  return (wanted === undefined && added.length === 1 ? added[0]?.game.id : undefined) ?? 'ludo';
}

function plainBoard(id: string, modules: readonly GameModule[]): SerialBoard {
  const module = modules.find(({ game }) => game.id === id);
  if (!module?.controls?.layout) throw new Problem(describeNoLayout(id, modules));
  return { module, layout: module.controls.layout };
}
