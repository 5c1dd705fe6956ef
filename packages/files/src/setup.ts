/** Reads every file that a table's flags name, so that a fault stops the start before anything is opened. */
import { parsePinTable, type PairedPin } from '@tablelit/ble';
import { ourGames } from '@tablelit/games';
import type { GameModule, Settings } from '@tablelit/protocol';
import { PassingProblem, Problem, reasonOf } from '@tablelit/runtime';
import type { Config, SerialBoard } from './config.ts';
import { describeNoLayout } from './grid.ts';
import { limitFiles, loadGames, refuseFault, type OnFault } from './modules.ts';
import { readText } from './text-file.ts';
import type { Wiring } from './wiring.ts';

export interface SetupFlags {
  readonly config?: string;
  readonly game?: readonly string[];
  readonly device?: readonly string[];
  readonly serial?: string;
  readonly wled?: unknown;
  readonly wiring?: string;
  readonly pins?: string;
}

export interface Setup extends Pick<Config, 'mqtt' | 'hosts'> {
  readonly modules: readonly GameModule[];
  readonly settings: Partial<Settings>;
  readonly deviceFiles: readonly string[];
  readonly board: SerialBoard | undefined;
  readonly wiring: (Wiring & { readonly file: string }) | undefined;
  readonly pins: readonly PairedPin[] | undefined;
}

/** Only a start with a config file pays for loading the YAML parser. */
async function configOf({ config }: SetupFlags): Promise<Config | undefined> {
  return config === undefined ? undefined : (await import('./config.ts')).readConfig(config);
}

/** For a command that needs only the games, and cannot do without any. */
export async function readGames(flags: SetupFlags): Promise<readonly GameModule[]> {
  const config = await configOf(flags);
  return loadGames(ourGames, [...(config?.games ?? []), ...(flags.game ?? [])], refuseFault);
}

/** `command` is the name that the table was started by. `onFault` hears of each module that it must do without. */
export async function readSetup(command: string, flags: SetupFlags, onFault: OnFault): Promise<Setup> {
  const config = await configOf(flags);
  let isGameMissing = false;
  const modules = await loadGames(ourGames, [...(config?.games ?? []), ...(flags.game ?? [])], (fault) => {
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
    pins: flags.pins === undefined ? undefined : readPins(flags.pins),
  };
}

/** A board that names no game is for the only one that was added with a layout, or else for Ludo. */
function usualGame(wanted: string | undefined, modules: readonly GameModule[]): string {
  const added = modules.filter(
    ({ controls }) => controls?.layout && ourGames.every((our) => our.controls !== controls),
  );
  return (wanted === undefined && added.length === 1 ? added[0]?.game.id : undefined) ?? 'ludo';
}

function plainBoard(id: string, modules: readonly GameModule[]): SerialBoard {
  const module = modules.find(({ game }) => game.id === id);
  if (!module?.controls?.layout) throw new Problem(describeNoLayout(id, modules));
  return { module, layout: module.controls.layout };
}

export function readPins(file: string): readonly PairedPin[] {
  const text = readText(file);
  try {
    return parsePinTable(text);
  } catch (error) {
    throw new Problem(`${file}: ${reasonOf(error)}`);
  }
}
