import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../../', import.meta.url));
const pagesIn = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const USER_PAGES = [...pagesIn('docs/guides'), ...pagesIn('docs/reference')];
const CONTRIBUTOR_PAGES = pagesIn('docs/contributing');
const pages = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  'packages/core/README.md',
  ...USER_PAGES,
  ...CONTRIBUTOR_PAGES,
];

function examplesIn(page, ...languages) {
  const blocks = readFileSync(join(root, page), 'utf8').matchAll(/^```(\w*)\n(.+?)^```/gms);
  return [...blocks].filter(([, tag]) => languages.includes(tag)).map(([, , code]) => code);
}

/** Elsewhere, TypeScript is only a sketch of a call. */
const TYPED_PAGES = ['docs/reference/library.md', 'docs/reference/fuzzing.md'];
/** Its blocks are parts of files, which are run as a whole. */
const TUTORIAL = 'docs/guides/add-a-game.md';
const scriptsIn = (page) =>
  page === TUTORIAL ? [] : examplesIn(page, 'js', ...(TYPED_PAGES.includes(page) ? ['ts'] : []));

test.each(pages.filter((page) => scriptsIn(page).length > 0))(
  'the examples in %s print what they say, from the built package',
  (page) => {
    for (const code of scriptsIn(page)) {
      const promised = [...code.matchAll(/console\.log\(.+\/\/ (.+)/g)].map(([, line]) => `${line}\n`).join('');
      // Each package can import itself by name.
      const cwd = code.includes('@tablelit/core') ? join(root, 'packages/core') : root;
      const options = { cwd, encoding: 'utf8', env: { NO_COLOR: '1' } };
      const script = ts.transpile(code, { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext });
      expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], options)).toBe(promised);
    }
  },
);

test("the library's examples are strict TypeScript, by the built package's types", () => {
  const examples = TYPED_PAGES.flatMap((page) => examplesIn(page, 'ts', 'tsx'));
  const others = [
    'declare const console: { log(...values: unknown[]): void };',
    "import { fuzz, subjects } from 'tablelit/fuzz'; for (const subject of Object.values(subjects)) await fuzz(subject);",
  ];
  const files = new Map(
    [...examples, ...others].map((code, index) => [
      ts.sys.resolvePath(`${root}example-${index}.tsx`).replaceAll('\\', '/'),
      code,
    ]),
  );
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      noUncheckedIndexedAccess: true,
      skipLibCheck: true,
      module: 'nodenext',
      lib: ['es2023'],
      types: [],
      jsx: 'react-jsx',
      jsxImportSource: 'preact',
    },
    root,
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => files.get(name) ?? ts.sys.readFile(name);
  const program = ts.createProgram([...files.keys()], options, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
});

const example = (name) => join(root, 'examples/connect-four', name);

test("each block of code in the tutorial is an excerpt of one of the example's files", () => {
  const unindented = (code) => `\n${code.replaceAll(/^ +/gm, '')}`;
  const names = ['game.js', 'screens.js', 'terminal.js', 'serial.yaml', 'wiring.yaml'];
  const files = names.map((name) => unindented(readFileSync(example(name), 'utf8')));
  const blocks = examplesIn(TUTORIAL, 'js', 'yaml');
  expect(blocks).not.toEqual([]);
  expect(blocks.filter((code) => !files.some((file) => file.includes(unindented(code))))).toEqual([]);
});

test("the examples are strict JavaScript, by the built package's types", () => {
  const { compilerOptions } = JSON.parse(readFileSync(example('jsconfig.json'), 'utf8'));
  const paths = { tablelit: [`${root}dist/index.d.ts`], 'tablelit/*': [`${root}dist/*.d.ts`] };
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, paths, noEmit: true }, root);
  const host = ts.createCompilerHost(options);
  const files = ['game.js', 'screens.js', 'terminal.js', '../search-bot/bot.js'].map(example);
  const program = ts.createProgram(files, options, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
});

const read = (page) => readFileSync(join(root, page), 'utf8');

test('every link and picture in the manual leads to a file and a heading', () => {
  const anchorOf = (title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-');
  const anchorsOf = (page) => [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) => anchorOf(title));
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)#"]*)#?([^)"]*)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(page, '..', file) : page;
      const isSound = existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
      return isSound ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test("the README leads to each of the users' pages, and CONTRIBUTING to each of the contributors'", () => {
  expect(USER_PAGES.filter((page) => !read('README.md').includes(page))).toEqual([]);
  expect(CONTRIBUTOR_PAGES.filter((page) => !read('CONTRIBUTING.md').includes(page))).toEqual([]);
});

test('the guides and the reference have at most 30,000 words, code included', () => {
  expect(USER_PAGES.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThanOrEqual(30_000);
});
