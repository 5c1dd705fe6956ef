/** Loads the modules that people write, and checks that a game module is one that a table can run. */
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import type { GameModule } from '@tablelit/protocol';
import { PassingProblem, Problem, reasonOf, systemCode } from '@tablelit/runtime';
import { moduleFault } from './module-checks.ts';

type Members = Readonly<Record<string, unknown>>;

/** Takes a fault that need not stop a table. A command that cannot do without the module throws it. */
export type OnFault = (fault: Problem) => void;

export const refuseFault: OnFault = (fault) => {
  throw fault;
};

export const LOAD_MS = 10_000;
const MOST_MODULES = 16;

/** Each file once, and no more of them than the limit. */
export function limitFiles(files: readonly string[], onFault: OnFault): readonly string[] {
  const unique = [...new Map(files.map((file) => [resolve(file), file])).values()];
  for (const file of unique.slice(MOST_MODULES))
    onFault(new Problem(`${file} is not loaded: a table takes at most ${MOST_MODULES} modules of one kind.`));
  return unique.slice(0, MOST_MODULES);
}

async function inTime<Value>(file: string, ms: number, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, ms, new Problem(`${file} has not finished loading after ${ms / 1000} s.`));
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

async function importDefault(file: string, ms: number): Promise<unknown> {
  if (!existsSync(file)) throw new PassingProblem(`There is no file ${file}.`);
  if (statSync(file).isDirectory()) throw new Problem(`${file} is a folder. Name a file.`);
  const loading = import(pathToFileURL(file).href).catch((error: unknown) => {
    const isUncompiled = systemCode(error) === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.[cm]?tsx?$/.test(file);
    const hint = isUncompiled ? ' This Node does not run TypeScript: compile it, and name the .js file.' : '';
    throw new Problem(`${file} cannot be loaded (${reasonOf(error)}).${hint}`);
  });
  const { default: exported } = (await inTime(file, ms, loading)) as { default?: Members | null };
  // A module that was compiled to CommonJS has its default one level down.
  return exported?.__esModule ? exported.default : exported;
}

/** The function that opens a device. */
export async function importDevice(file: string, ms: number = LOAD_MS): Promise<() => unknown> {
  const open = await importDefault(file, ms);
  if (typeof open !== 'function')
    throw new Problem(`${file} must export, as its default, a function that returns a device.`);
  return open as () => unknown;
}

/** No timer can end an endless loop in this thread, so a game is first loaded in another. Rules have no side effects. */
async function tryInWorker(file: string, ms: number): Promise<void> {
  const code = `import(${JSON.stringify(pathToFileURL(file).href)}).finally(() => process.exit())`;
  const worker = new Worker(code, { eval: true, stdout: true, stderr: true });
  // Any other fault comes again in the real import, which reports it.
  const ended = once(worker, 'exit').catch(() => undefined);
  await inTime(file, ms, ended).finally(() => void worker.terminate());
}

/** The default export is a game, or an object with one. The caller checks the members that it needs. */
export async function importGame(file: string, ms: number = LOAD_MS): Promise<GameModule> {
  await tryInWorker(file, ms);
  const exported = (await importDefault(file, ms)) as Members | null | undefined;
  const given: Members = exported?.game ? exported : { game: exported };
  if (typeof (given.game as Members | null | undefined)?.id !== 'string')
    throw new Problem(`${file} must export a game, or { game, … }, as its default. A game has an "id".`);
  const screens = (given.screens as Members | null | undefined)?.href ?? given.screens;
  if (typeof screens !== 'string') return given as unknown as GameModule;
  const url = /^\w{2,}:/.test(screens) ? URL.parse(screens) : pathToFileURL(resolve(dirname(file), screens));
  return { ...given, screens: url ?? screens } as GameModule;
}

/** Fills in what the fuzzer lets a game leave out, and what it keeps of the module whose place it takes. */
function withDefaults({ game, ...given }: GameModule, replaced: GameModule | undefined): GameModule {
  const { hostActions = [], concurrent = () => false } = game as Partial<GameModule['game']>;
  const isWhole = hostActions === game.hostActions && 'concurrent' in game;
  const brought = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  return { ...replaced, ...Object.fromEntries(brought), game: isWhole ? game : { ...game, hostActions, concurrent } };
}

/** The modules that are built in, and then those of the files, each of which may take the place of one. */
export async function loadGames(
  builtIn: readonly GameModule[],
  files: readonly string[],
  onFault: OnFault,
  ms: number = LOAD_MS,
): Promise<readonly GameModule[]> {
  const modules = new Map<string, GameModule>();
  const owners = new Map<string, string>();
  function add(name: string, given: GameModule): void {
    const module = withDefaults(given, modules.get(given.game.id));
    const fault = moduleFault(module);
    if (fault) throw new Problem(`${name} cannot be used. ${fault}`);
    modules.set(module.game.id, module);
  }
  for (const module of builtIn) add(module.game.id, module);

  const chosen = limitFiles(files, onFault);
  const imports = await Promise.allSettled(chosen.map((file) => importGame(file, ms)));
  for (const [index, outcome] of imports.entries()) {
    const file = chosen[index] as string;
    try {
      if (outcome.status === 'rejected') throw outcome.reason;
      const { id } = outcome.value.game;
      if (owners.has(id)) throw new Problem(`${file} cannot be used. Its id "${id}" is taken by ${owners.get(id)}.`);
      // The checks call the game's setup, which may never return.
      runInNewContext('add()', { add: () => add(file, outcome.value) }, { timeout: ms });
      owners.set(id, file);
    } catch (error) {
      onFault(error instanceof Problem ? error : new Problem(`${file} cannot be used (${reasonOf(error)}).`));
    }
  }
  return [...modules.values()];
}
