import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { reportApi } from '@tablelit/testing/api-report';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const root = new URL('../../../', import.meta.url);
const manifestOf = (folder) => JSON.parse(readFileSync(new URL(`${folder}/package.json`, root), 'utf8'));
const { exports, dependencies, optionalDependencies, devDependencies } = manifestOf('.');

test('the public API is as reported: if a change is meant, run this test with -u', async () => {
  const entries = Object.entries(exports)
    .filter(([, file]) => file.endsWith('.js'))
    .map(([path, file]) => [`tablelit${path.slice(1)}`, fileURLToPath(new URL(file.replace(/js$/, 'd.ts'), root))]);
  await expect(reportApi(Object.fromEntries(entries))).toMatchFileSnapshot('../../../docs/public-api.txt');
});

test("the root installs every library that a shipped package declares, at the catalog's version", () => {
  const { catalog } = parse(readFileSync(new URL('pnpm-workspace.yaml', root), 'utf8'));
  const installed = { ...dependencies, ...optionalDependencies, ...devDependencies };
  expect(catalog).toMatchObject(installed);

  const packages = readdirSync(new URL('packages', root)).filter(
    (name) => name !== 'testing' && existsSync(new URL(`packages/${name}/package.json`, root)),
  );
  const shipped = [...packages.map((name) => `packages/${name}`), 'apps/cli'].map(manifestOf);
  const declared = shipped.flatMap((one) => Object.keys({ ...one.dependencies, ...one.optionalDependencies }));
  // The build bundles node-pixel and the workspace's own packages.
  const libraries = new Set(declared.filter((name) => !name.startsWith('@tablelit/') && name !== 'node-pixel'));
  expect([...libraries].sort()).toEqual(Object.keys({ ...dependencies, ...optionalDependencies }).sort());
});

/** The sources in a built file and in all that it imports, with the names of the libraries among those. */
function loadedBy(file) {
  const code = readFileSync(file, 'utf8');
  const imports = [...code.matchAll(/(?:^import|^export .* from|import\()[^"]*"(.+?)"/gm)].map(([, path]) => path);
  return [
    ...[...code.matchAll(/^\/\/#region (.+)/gm)].map(([, source]) => source),
    ...imports.flatMap((path) => (path.startsWith('.') ? loadedBy(new URL(path, file)) : [path])),
  ];
}

test.each(['ludo', 'catan', 'molkky'])('tablelit/%s loads no library, driver, server or other game', (game) => {
  const loaded = loadedBy(new URL(exports[`./${game}`], root));
  expect(loaded).toContain(`packages/core/src/${game}/apply.ts`);
  expect(loaded.filter((source) => !new RegExp(`^packages/core/src/(${game}/|[^/]+$)`).test(source))).toEqual([]);
});

test('the bundled part of zod keeps its English, which a bundler may take for unused', async () => {
  const { openTable } = await import(new URL(exports['./table'], root).href);
  const table = openTable({ file: ':memory:' });
  expect((await table.configure({ pace: 1000 })).message).toContain('Too big: expected number to be <=100');
  table.close();
});
