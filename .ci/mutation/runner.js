/**
 * A test runner for Stryker that stays in one process. Starting vitest for each of thousands of mutants would take
 * far longer than most of them take to die. What Stryker calls a test is here a whole file, with its loading.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { env } from 'node:process';
import { runInNewContext } from 'node:vm';
import { bundle, ROOT } from './bundle.js';
import { firstFailure } from './harness.js';

const [SOURCES, TESTS] = [join(ROOT, 'packages/core/src'), join(ROOT, 'packages/core/test')];
/** These test what is not mutated, need data from outside, or wait for a library. */
const LEFT_OUT = /\b(bots|statistics|recorded|reported|brackets-manager)\.test\.ts$/;
/** Quickest first: examples, then these. */
const SLOW = ['golden.test.ts', 'rules.test.ts'];

const slowness = (file) => SLOW.findIndex((name) => file.endsWith(name));
const FILES = readdirSync(TESTS, { recursive: true })
  .filter((file) => file.endsWith('.test.ts') && !LEFT_OUT.test(file))
  .sort((a, b) => slowness(a) - slowness(b) || a.localeCompare(b));

/** A loop without end is cut short here, which spares Stryker a restart. The limits are over ten times what a file needs. */
function runInTime(file, bundled) {
  const timeout = slowness(file) < 0 ? 5000 : 30_000;
  try {
    return { failureMessage: runInNewContext('run()', { run: () => firstFailure(bundled) }, { timeout }) };
  } catch (error) {
    if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { timedOut: true };
  }
}

function createRunner() {
  env.TABLELIT_MUTATING = '1';
  const stryker = (globalThis.__stryker__ ??= {});
  // Mutants come file by file, so only the bundles for one are kept.
  let [mutated, bundles] = [undefined, new Map()];

  async function dryRun() {
    const tests = [];
    for (const id of FILES) {
      const plain = await bundle(join(TESTS, id), () => false);
      const start = performance.now();
      const plainFailure = firstFailure(plain);
      const timeSpentMs = performance.now() - start;
      stryker.currentTestId = id;
      const failureMessage =
        plainFailure ?? firstFailure(await bundle(join(TESTS, id), (path) => path.startsWith(SOURCES)));
      // Stryker numbers a success 0 and a failure 1.
      tests.push({ id, name: id, timeSpentMs, status: failureMessage ? 1 : 0, failureMessage });
    }
    return { status: 'complete', tests, mutantCoverage: stryker.mutantCoverage };
  }

  async function mutantRun({ activeMutant, testFilter = FILES, hitLimit }) {
    if (mutated !== activeMutant.fileName) [mutated, bundles] = [activeMutant.fileName, new Map()];
    Object.assign(stryker, { activeMutant: activeMutant.id, currentTestId: undefined, hitCount: 0, hitLimit });
    const files = FILES.filter((file) => testFilter.includes(file));
    for (const [index, id] of files.entries()) {
      if (!bundles.has(id)) bundles.set(id, await bundle(join(TESTS, id), (path) => path === mutated));
      const { failureMessage, timedOut } = runInTime(id, bundles.get(id));
      if (timedOut || stryker.hitCount > hitLimit) return { status: 'timeout', reason: `${id} does not end.` };
      if (failureMessage) return { status: 'killed', killedBy: [id], failureMessage, nrOfTests: index + 1 };
    }
    return { status: 'survived', nrOfTests: files.length };
  }

  return { capabilities: () => ({ reloadEnvironment: true }), dryRun, mutantRun };
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundles', factory: createRunner }];
