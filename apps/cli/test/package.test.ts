import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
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

test("the root declares every library that a shipped package does, at the catalog's version", () => {
  const { catalog } = parse(readFileSync(new URL('pnpm-workspace.yaml', root), 'utf8'));
  const installed = { ...dependencies, ...optionalDependencies, ...devDependencies };
  expect(catalog).toMatchObject(installed);

  const packages = readdirSync(new URL('packages', root)).filter(
    (name) => name !== 'testing' && existsSync(new URL(`packages/${name}/package.json`, root)),
  );
  const shipped = [...packages.map((name) => `packages/${name}`), 'apps/cli'].map(manifestOf);
  const declared = shipped.flatMap((one) => Object.keys({ ...one.dependencies, ...one.optionalDependencies }));
  const libraries = new Set(declared.filter((name) => !name.startsWith('@tablelit/')));
  expect(Object.keys(installed)).toEqual(expect.arrayContaining([...libraries]));
  // Users install only these. The build bundles the rest.
  expect([...libraries]).toEqual(expect.arrayContaining(Object.keys({ ...dependencies, ...optionalDependencies })));
});

test('the built package loads only Node and what it installs, and has the licence of each library that it bundles', () => {
  const built = (file) => readFileSync(new URL(`dist/${file}`, root), 'utf8');
  const code = readdirSync(new URL('dist', root))
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .map(built)
    .join('\n');
  const found = (pattern) => [...new Set([...code.matchAll(pattern)].map(([, name]) => name))];

  const loaded = found(/(?:^(?:import|export) [^"\n]*from |^import |\bimport\(|\b__require\()"([^."][^"]*)"/gm);
  // ws and debug only try these, and do without.
  const tried = ['bufferutil', 'utf-8-validate', 'supports-color'];
  const known = [...Object.keys({ ...dependencies, ...optionalDependencies }), ...tried];
  expect(loaded).toContain('libsql');
  expect(loaded.filter((name) => !isBuiltin(name) && !known.includes(name))).toEqual([]);

  const bundled = found(/^\/\/#region .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
  const licences = built('licenses/libraries.md');
  expect(bundled).toEqual(expect.arrayContaining(['johnny-five', 'node-pixel']));
  expect(bundled.filter((name) => !licences.includes(`## ${name} - `))).toEqual([]);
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
