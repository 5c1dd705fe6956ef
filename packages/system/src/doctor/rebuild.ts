/**
 * The last step of `npm run build`. The Pi's addons are compiled for one version of Node, and pnpm does not notice when
 * that changes. The other drivers are prebuilt for every version.
 */
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { hasProgram, read, thisMachine } from '@tablelit/pi/machine';
import { findPackage, tryAddon } from './addons.ts';

const machine = thisMachine();
const manifest = join(process.cwd(), 'package.json');

/** A `nodedir` in npm's settings may still name the old Node's headers. Those beside this one also need no download. */
function ownHeaders(): NodeJS.ProcessEnv {
  const prefix = dirname(dirname(process.execPath));
  const header = read(machine, join(prefix, 'include/node/node_version.h'));
  const isOurs = header.includes(`#define NODE_MODULE_VERSION ${process.versions.modules}\n`);
  // A Node that is linked to a separate libuv has that library's headers one folder up.
  return isOurs ? { npm_config_nodedir: prefix, CPATH: join(prefix, 'include') } : {};
}

/** It never fails the build, as everything but a Pi's pins works without these. */
function repair(name: string, from: string): void {
  const loading = tryAddon(name, from);
  const packageFile = findPackage(`${name}/package.json`, from);
  if (loading.state !== 'broken' || packageFile === undefined) return;
  const fault = `${name}, which only a Raspberry Pi needs, does not load (${loading.reason}).`;
  if (!['make', 'g++', 'python3'].every((program) => hasProgram(machine, program))) {
    return void process.stdout.write(`${fault} To repair it, install build-essential and python3, and build again.\n`);
  }
  process.stdout.write(`${fault} Building it for Node ${process.versions.node}.\n`);
  // npm puts its own node-gyp on a script's path.
  const { stderr, error } = spawnSync('node-gyp', ['rebuild', '--loglevel=error'], {
    cwd: dirname(packageFile),
    env: { ...process.env, ...ownHeaders() },
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: Infinity,
  });
  if (tryAddon(name, from).state !== 'loads')
    process.stderr.write(`${error?.message ?? stderr}\n${name} still does not load.\n`);
}

if (machine.platform === 'linux') {
  repair('epoll', findPackage('onoff', manifest) ?? manifest);
  repair('spi-device', manifest);
  repair('rpi-ws281x', manifest);
}
