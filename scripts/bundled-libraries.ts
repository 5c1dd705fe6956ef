/** What the build changes in the libraries that it bundles. */
import type { Rolldown } from 'tsdown';
import { minifySync } from 'vite';

/** Libraries ask for these modules only for features that we leave off. Each would add to every start's time and memory. */
const UNUSED = new Set([
  // Fastify checks JSON schemas, logs and fakes requests with these.
  '@fastify/ajv-compiler',
  '@fastify/fast-json-stringify-compiler',
  'pino',
  'light-my-request',
  // @fastify/static lists a folder with this when it is to make a route for each file.
  'glob',
  // Socket.IO negotiates only encodings, which needs no table of media types.
  'mime-db',
  // johnny-five finds a port, opens a console and drives port expanders with these.
  'browser-serialport',
  'firmata',
  'repl',
  './expander',
]);

const withoutUnused: Rolldown.Plugin = {
  name: 'without-unused',
  resolveId: {
    order: 'pre',
    handler: (id, importer) => (UNUSED.has(id) && importer?.includes('node_modules') ? '\0unused' : null),
  },
  load: { filter: { id: /^\0unused$/ }, handler: () => 'module.exports = {};' },
};

/** Once bundled, node-pixel's `new Buffer` would print a deprecation warning at every start. */
const modernBuffers: Rolldown.Plugin = {
  name: 'modern-buffers',
  transform: {
    filter: { id: /node-pixel[\\/]lib/ },
    handler: (code) => code.replaceAll('new Buffer(', 'Buffer.from('),
  },
};

const LIBRARY_MODULE = /^(\/\/#region node_modules\/.*\n)([^]*?)(?=\n\/\/#endregion)/gm;
const BEYOND_LATIN_1 = /[\u0100-\uffff]/g;

/**
 * Node keeps each file's text in memory, at two bytes a character if even one needs that. So libraries are minified,
 * a module to a line and with their functions' names, while our own code stays readable in a stack trace.
 */
const smallText: Rolldown.Plugin = {
  name: 'small-text',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !file.fileName.endsWith('.js')) continue;
      file.code = file.code
        .replace(LIBRARY_MODULE, (_all, heading: string, code: string) => heading + minify(code))
        .replace(BEYOND_LATIN_1, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
    }
  },
};

function minify(source: string): string {
  const mangle = { toplevel: false, keepNames: true };
  const { code, errors } = minifySync('library.js', source, { module: false, compress: false, mangle });
  if (errors[0]) throw new Error(errors[0].message);
  return code;
}

export const bundledLibraries: readonly Rolldown.Plugin[] = [withoutUnused, modernBuffers, smallText];
