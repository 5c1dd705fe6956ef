/** Loads the modules that people write, checks those of games, and keeps a fault in one from ending the table. */
import { once } from 'node:events';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { fieldsOf, type Fields } from '@tablelit/controls';
import type { Bot } from '@tablelit/core';
import { ourGames } from '@tablelit/games';
import type { GameModule } from '@tablelit/protocol';
import { PassingProblem, Problem, reasonOf, systemCode } from '@tablelit/runtime';
import { z } from 'zod';
import { nearestName } from './respell.ts';
import { translationsFault } from './translation.ts';

/** Takes a fault that need not stop a table. A command that cannot do without the module throws it. */
export type OnFault = (fault: Problem) => void;

const LOAD_MS = 10_000;

/** The name that each module was given by, under its real path, which is the one that stacks have. */
const loaded = new Map<string, string>();

/** The pages' own routes, and the wiring wizard. */
const RESERVED = ['game', 'new', 'board', 'camera', 'history', 'statistics', 'catan-wiring'];
const MOST_LIGHTS = 4000;

const must = (what: string, fits: (value: unknown) => boolean) => z.custom(fits, `must be ${what}`);
const isCallable = (value: unknown) => typeof value === 'function' && value.constructor.name !== 'AsyncFunction';
const callable = must('a function that is not async', isCallable);
const each = (names: string, shape: z.ZodType) => Object.fromEntries(names.split(' ').map((name) => [name, shape]));
const whole = (least: number, most: number) =>
  z.int('must be a whole number').min(least, `must be ${least} or more`).max(most, `must be at most ${most}`);
const names = z.array(z.string(), 'must be a list of names');
const messages = z.record(z.string(), z.string(), 'must be an object of patterns').optional();
const schema = must('a schema that can give its JSON Schema, as those of zod 4 can', (value) =>
  isCallable(
    (value as { '~standard'?: { jsonSchema?: { input?: unknown } } } | null)?.['~standard']?.jsonSchema?.input,
  ),
);

const gameShape = z.object({
  id: z
    .string()
    .regex(/^[\w-]{1,40}$/, 'must be at most 40 letters, digits, "-" and "_"')
    .refine((id) => !RESERVED.includes(id) && !(id in Object.prototype), 'is a word that Tablelit uses itself'),
  rulesVersion: whole(1, Number.MAX_SAFE_INTEGER),
  example: z.object({}),
  chance: z.record(z.string(), names, 'must be an object of lists of fields'),
  hostActions: names,
  bots: z.object({ random: callable }).catchall(callable),
  messages,
  ...each('setup complete seats actions resolve apply view redact result concurrent statistics', callable),
  ...each('forPlayers variant nameOf refit sample binding tally', callable.optional()),
  ...each('hostFields diceFields', names.optional()),
});

const layoutShape = z
  .object({ lights: whole(0, MOST_LIGHTS), columns: whole(1, MOST_LIGHTS).optional(), switches: names })
  .refine(({ lights, columns = 1 }) => lights % columns === 0, 'must have as many "lights" as fill its "columns"')
  .refine(({ switches }) => new Set(switches).size === switches.length, 'must name each of its "switches" once');

const moduleShape = z.object({
  game: gameShape,
  title: z.string().min(1, 'must not be empty').optional(),
  schemas: z.object(each('options action', schema.optional())).optional(),
  controls: z.object({ step: callable, animationMs: callable.optional(), layout: layoutShape.optional() }).optional(),
  messages,
  translations: z.record(z.string(), messages.unwrap(), 'must be an object of languages').optional(),
  screens: must(
    'the path or the file: URL of a file that exists',
    (url) => url instanceof URL && url.protocol === 'file:' && !!statSync(url, { throwIfNoEntry: false })?.isFile(),
  ).optional(),
});

function describeIssue(issue: z.core.$ZodIssue): string {
  const name = `"${issue.path.join('.')}"`;
  if (issue.input === undefined) return `${name} is missing.`;
  const isUnworded = issue.code === 'invalid_type' && issue.message.startsWith('Invalid');
  return `${name} ${isUnworded ? `must be of the type ${issue.expected}` : issue.message}.`;
}

/** `undefined` for a module that a table can run. */
export function moduleFault(module: GameModule): string | undefined {
  const { error } = moduleShape.safeParse(module, { reportInput: true, jitless: true });
  if (error) return error.issues.map(describeIssue).join(' ');
  for (const name of Object.keys(module).filter((key) => !(key in moduleShape.shape))) {
    const meant = nearestName(name, Object.keys(moduleShape.shape));
    if (meant) return `A module has no "${name}". Did you mean "${meant}"?`;
  }
  const { game, controls } = module;
  if (controls && controls.game !== game.id) return `"controls.game" must be the game's id, "${game.id}".`;
  const mistranslated = translationsFault(module.translations ?? {}, { ...game.messages, ...module.messages });
  if (mistranslated) return mistranslated;
  try {
    game.setup(game.complete(game.example));
    return undefined;
  } catch (thrown) {
    return `"game.example" does not make a game: setup(complete(example)) threw "${reasonOf(thrown)}".`;
  }
}

async function inTime<Value>(file: string, ms: number, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, ms, new Problem(`${file} has not finished loading after ${ms / 1000} s.`));
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** A new project's package.json says "commonjs", so this is many authors' first error. */
const TAKEN_FOR_COMMONJS = /Unexpected token 'export'|import statement outside a module/;
const AS_A_MODULE = ' Node took it for CommonJS: end its name with .mjs, or set "type": "module" in package.json.';

async function importDefault(file: string, ms: number): Promise<unknown> {
  if (!existsSync(file)) throw new PassingProblem(`There is no file ${file}.`);
  if (statSync(file).isDirectory()) throw new Problem(`${file} is a folder. Name a file.`);
  loaded.set(realpathSync(file), file);
  const loading = import(pathToFileURL(file).href).catch((error: unknown) => {
    const isUncompiled = systemCode(error) === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.[cm]?tsx?$/.test(file);
    const hint = isUncompiled ? ' This Node does not run TypeScript: compile it, and name the .js file.' : '';
    // Node keeps the line of a syntax error from a program that imports the file.
    const where = error instanceof SyntaxError ? ' Run it with node to see the line.' : '';
    const cure = TAKEN_FOR_COMMONJS.test(reasonOf(error)) ? AS_A_MODULE : where;
    throw new Problem(`${file} cannot be loaded (${reasonOf(error)}).${hint}${cure}`);
  });
  const exported = fieldsOf(await inTime(file, ms, loading)).default;
  // A module that was compiled to CommonJS has its default one level down.
  return fieldsOf(exported).__esModule ? fieldsOf(exported).default : exported;
}

/** The function that opens a device. */
export async function importDevice(file: string): Promise<() => unknown> {
  const open = await importDefault(file, LOAD_MS);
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
  const exported = fieldsOf(await importDefault(file, ms));
  const given: Fields = exported.game ? exported : { game: exported };
  if (typeof fieldsOf(given.game).id !== 'string')
    throw new Problem(`${file} must export a game, or { game, … }, as its default. A game has an "id".`);
  const screens = fieldsOf(given.screens).href ?? given.screens;
  if (typeof screens !== 'string') return given as unknown as GameModule;
  const url = /^\w{2,}:/.test(screens) ? URL.parse(screens) : pathToFileURL(resolve(dirname(file), screens));
  return { ...given, screens: url ?? screens } as GameModule;
}

/** What is frozen on top may be open below, so every part is visited. */
function freezeAll(values: readonly unknown[]): void {
  const parts = new Set(values);
  for (const part of parts)
    for (const inner of Object.values(Object.freeze(part ?? {}))) if (typeof inner === 'object') parts.add(inner);
}

/** A view shares its parts with the real game, so a stranger's bot gets it frozen. A copy would miss Catan's caches. */
export async function importBot(file: string): Promise<Bot> {
  await tryInWorker(file, LOAD_MS);
  const bot = await importDefault(file, LOAD_MS);
  if (!isCallable(bot))
    throw new Problem(
      `${file} must export a bot as its default: a function (view, actions, random) that is not async.`,
    );
  return (view, actions, random) => {
    freezeAll([view, ...actions]);
    return (bot as Bot)(view, [...actions], random);
  };
}

/** Fills in what the fuzzer lets a game leave out, and what it keeps of the module whose place it takes. */
function withDefaults({ game, ...given }: GameModule, replaced: GameModule | undefined): GameModule {
  const { hostActions = [], concurrent = () => false } = game as Partial<GameModule['game']>;
  const isWhole = hostActions === game.hostActions && 'concurrent' in game;
  const brought = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  return { ...replaced, ...Object.fromEntries(brought), game: isWhole ? game : { ...game, hostActions, concurrent } };
}

/** The modules that are built in, and then those of the files, each of which may take the place of one. */
export async function loadGames(files: readonly string[], onFault: OnFault, ms = LOAD_MS): Promise<GameModule[]> {
  const modules = new Map(ourGames.map((module) => [module.game.id, module]));
  const owners = new Map<string, string>();
  const imports = await Promise.allSettled(files.map((file) => importGame(file, ms)));
  for (const [index, outcome] of imports.entries()) {
    const file = files[index] as string;
    try {
      if (outcome.status === 'rejected') throw outcome.reason;
      const { id } = outcome.value.game;
      if (owners.has(id)) throw new Problem(`${file} cannot be used. Its id "${id}" is taken by ${owners.get(id)}.`);
      const module = withDefaults(outcome.value, modules.get(id));
      // The checks call the game's setup, which may never return.
      const fault: unknown = runInNewContext('check()', { check: () => moduleFault(module) }, { timeout: ms });
      if (typeof fault === 'string') throw new Problem(`${file} cannot be used. ${fault}`);
      modules.set(id, module);
      owners.set(id, file);
    } catch (error) {
      onFault(error instanceof Problem ? error : new Problem(`${file} cannot be used (${reasonOf(error)}).`));
    }
  }
  return [...modules.values()];
}

/** The module whose file is in an error's stack, or else whose folder is. */
function moduleBehind(error: unknown): string | undefined {
  const own = fileURLToPath(new URL('.', import.meta.url));
  const isIn = (path: string) => (frame: string) => frame.includes(path) || frame.includes(pathToFileURL(path).href);
  const frames = String(fieldsOf(error).stack).match(/^\s+at .*/gm) ?? [];
  function hasFrameIn(folder: string): boolean {
    // A module's folder may hold Tablelit and its libraries too, whose faults are not the module's.
    const isOurs = (frame: string) => own.startsWith(folder) && (isIn(own)(frame) || frame.includes('node_modules'));
    return frames.filter(isIn(folder)).some((frame) => !isOurs(frame));
  }
  const paths = [...loaded.keys()];
  const path = paths.find((one) => frames.some(isIn(one))) ?? paths.find((one) => hasFrameIn(join(dirname(one), sep)));
  return path && loaded.get(path);
}

/** What a module throws or rejects from a timer of its own is printed, once. Any other fault still ends the process. */
export function surviveModules(print: (message: string, error: unknown) => void): void {
  const failed = new Set<string>();
  process.on('uncaughtException', function onUncaught(error) {
    const file = moduleBehind(error);
    if (file === undefined) {
      process.off('uncaughtException', onUncaught);
      // From inside this listener, a throw would end with another exit code.
      return process.nextTick(() => {
        throw error;
      });
    }
    if (!failed.has(file)) print(`${file} failed, and the table carries on. Only its first fault is printed.\n`, error);
    failed.add(file);
  });
}
