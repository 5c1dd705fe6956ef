/** Someone's own game, from a module of theirs. */
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Subject } from '@tablelit/fuzz';
import { Problem, reasonOf, systemCode } from '@tablelit/runtime';

type Loose = Readonly<Record<string, unknown>> | null | undefined;

/** The module's default export is a game, or a subject. The fuzzer checks its members. */
export async function loadSubject(file: string): Promise<Subject> {
  if (!existsSync(file)) throw new Problem(`There is no file ${file}.`);
  const { default: exported } = (await import(pathToFileURL(file).href).catch((error: unknown) => {
    const isUncompiled = systemCode(error) === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.[cm]?tsx?$/.test(file);
    const hint = isUncompiled ? ' This Node does not run TypeScript: compile it, and name the .js file.' : '';
    throw new Problem(`${file} cannot be loaded (${reasonOf(error)}).${hint}`);
  })) as { default?: Loose };
  // A module that was compiled to CommonJS has its default one level down.
  const given = exported?.__esModule ? (exported.default as Loose) : exported;

  const subject = given?.game ? given : { game: given };
  const game = subject.game as Loose;
  if (typeof game?.id !== 'string') {
    throw new Problem(`${file} must export a game, or { game, … }, as its default. A game has an "id".`);
  }
  return subject as unknown as Subject;
}

/** While `work` runs, whatever a game prints goes to stderr, which leaves stdout to the JSON. */
export async function offStdout<Value>(work: () => Promise<Value>): Promise<Value> {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    return await work();
  } finally {
    process.stdout.write = write;
  }
}
