import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '@tablelit/testing/command';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { readBoardCommand, runService } from '../src/service/install.ts';
import { readUnit, unitText } from '../src/service/unit.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function print(args, cwd = scratchFolder()) {
  const env = { ...process.env, SUDO_USER: '' };
  return spawnSync(process.execPath, [CLI, 'service', ...args], { cwd, env, encoding: 'utf8' });
}

/** Returns the command line as systemd understood it. */
function verify(context, unit) {
  const analyze = needsProgram(context, 'systemd-analyze');
  const file = join(scratchFolder(), 'tablelit.service');
  writeFileSync(file, unit);
  const run = (env) => spawnSync(analyze, ['verify', file], { encoding: 'utf8', env: { ...process.env, ...env } });
  const { status, stderr } = run({});
  expect(stderr).not.toContain('tablelit');
  expect(status).toBe(0);
  return /Command Line: (.*)/.exec(run({ SYSTEMD_LOG_LEVEL: 'debug' }).stdout)[1];
}

test.for([['serve'], ['ludo', '--serial', 'auto'], ['molkky', '--ble', '--port', '80']])(
  'systemd accepts the unit for %s',
  (args, context) => {
    const { stdout, stderr } = print(args);
    expect(verify(context, stdout)).toContain(`cli.js ${args.join(' ')} --lan --data /var/lib/tablelit`);
    for (const line of ['Restart=always', 'Type=notify', 'NotifyAccess=all', 'StateDirectory=tablelit'])
      expect(stdout).toContain(`\n${line}\n`);
    expect(stdout).toContain('\nRestartPreventExitStatus=1 203 216 217\n');
    expect(stdout).not.toMatch(/network.*\.target|User=root/);
    expect(stdout.includes('AmbientCapabilities=CAP_NET_RAW CAP_NET_BIND_SERVICE')).toBe(args.includes('--ble'));
    expect(stderr).toContain('tablelit link --data /var/lib/tablelit');
  },
);

test("a WLED controller and a Bluetooth adapter reach the unit, with the adapter's permission", () => {
  const { stdout } = print(['join', 'abc', '--wled', 'wled.invalid:4049', '--adapter', 'hci1']);
  expect(stdout).toContain(' join --wled wled.invalid:4049 --adapter hci1 --lan ');
  expect(stdout).toContain('\nAmbientCapabilities=CAP_NET_RAW\n');
});

test('paths become absolute, and systemd reads back every awkward character', (context) => {
  const folder = scratchFolder();
  const name = 'a "b" \'c\' 5%h ${HOME} \\ ; ö\nUser=root';
  writeFileSync(join(folder, name), '');
  const { stdout } = print(['serve', `--config=${name}`, '--lan', '--data', 'games'], folder);
  expect(stdout).not.toMatch(/^(User=root|StateDirectory)/m);
  // The dump quotes as a shell would. "$$" becomes "$" only as the command starts.
  expect(verify(context, stdout)).toContain(
    `serve --config "${folder}/a \\"b\\" 'c' 5%h \\$\\\${HOME} \\\\ ; ö\\nUser=root" --lan --data ${folder}/games`,
  );
});

test('the doctor reads back what a unit was given', () => {
  const odd = '/a "b" \'c\' 5%%h $${HOME} \\u0041 \\\\ ö\n';
  const board = { name: 'join', words: ['join', '--wiring', odd], data: '/games', port: 80, ble: true };
  const plan = { node: `${odd}/node`, script: `${odd}/cli.js`, user: 'pi' };
  const capabilities = ['CAP_NET_RAW', 'CAP_NET_BIND_SERVICE'];
  expect(readUnit(unitText({ ...plan, board, groups: [] }))).toEqual({ ...plan, capabilities, wiring: odd });
  expect(readUnit('')).toBeUndefined();
});

test('node may live in an awkward folder', (context) => {
  for (const name of ['my node 100%', "ann's $node"]) {
    const node = join(scratchFolder(), name);
    symlinkSync(process.execPath, node);
    const board = { name: 'serve', words: ['serve'], data: '/games' };
    expect(verify(context, unitText({ board, node, script: CLI, user: 'pi', groups: [] }))).toContain('cli.js serve');
  }
});

test.each([
  [['link'], /not a command that runs a table.*serve, ludo/],
  [['serve', '--ble'], /unknown option '--ble'[^]*tablelit serve --help/],
  [['serve', '--port', 'x'], /A port is a number/],
  [['molkky', '--adapter', 'usb'], /from hci0 to hci999/],
  [['molkky', '--adapter', 'hci1', '--simulate'], /cannot be used with/],
  [['serve', 'extra'], /too many arguments/],
  [['molkky', '--ble', '--simulate'], /cannot be used with/],
  [['serve', '--config', 'gone.yaml'], /no file \/.*gone\.yaml/],
  [['--user', 'a\nb', 'serve'], /not the name of an account/],
])('%j is refused', (args, message) => {
  expect(print(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

function laterProgram() {
  const program = new Command();
  program
    .command('join <invite>')
    .option('--port <number>', '', Number)
    .option('--lan')
    .option('--data <dir>')
    .option('--camera <source>')
    .option('--wled <host[:port]>');
  return program;
}

test('a command that is added later works by its own definition', () => {
  const words = (...given) => readBoardCommand(laterProgram(), given, '/state').words.join(' ');
  expect(words('join', 'abc', '--camera', 'pi')).toBe('join --camera pi --lan --data /state abc');
  expect(words('join', 'abc', '--camera', './a.mp4')).toContain(`--camera ${process.cwd()}/a.mp4`);
  for (const host of ['wled.local', '10.0.0.9:4048', '[fd00::9]:4048', 'docs'])
    expect(words('join', 'abc', '--wled', host)).toContain(`--wled ${host} --lan`);
  expect(words('join', '--', '-abc')).toBe('join --lan --data /state -- -abc');
  expect(() => words('join')).toThrow(/missing required argument 'invite'/);
});

/** A scratch /etc, and a PATH that holds only stand-ins. */
function fakeSystem({ failing = 'nothing', systemctl = true, units = true } = {}) {
  const etc = scratchFolder();
  const folder = join(etc, 'systemd/system');
  if (units) mkdirSync(folder, { recursive: true });
  writeFileSync(join(etc, 'group'), 'root:x:0:\ngpio:x:993:pi\ndialout:x:20:\n');
  const standIn = (name, script) => writeFileSync(join(etc, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  standIn('id', '[ "$2" = pi ] || [ "$2" = root ]');
  if (systemctl) standIn('systemctl', `echo "$@" >>${etc}/calls; [ "$1" != ${failing} ] || { echo No. >&2; exit 1; }`);
  vi.stubEnv('PATH', etc);
  return {
    folder,
    standIn,
    install: (user, ...flags) => runService(laterProgram(), ['join', 'abc', ...flags], { install: true, user }, etc),
    unit: () => readFileSync(join(folder, 'tablelit.service'), 'utf8'),
    calls: () => readFileSync(join(etc, 'calls'), 'utf8').replaceAll('--version\n', '').trim().split('\n'),
  };
}

test('installing starts the unit, and installing again replaces the running one', async () => {
  const { folder, install, unit, calls } = fakeSystem();
  await install('pi');
  expect(unit()).toContain('User=pi\nSupplementaryGroups=gpio dialout\n');
  expect(calls()).toEqual(['daemon-reload', 'enable --now tablelit.service']);
  const { text } = await install('root');
  expect(unit()).toContain('User=root\nStateDirectory');
  expect(calls().slice(2)).toEqual(['daemon-reload', 'stop tablelit.service', 'enable --now tablelit.service']);
  expect(readdirSync(folder)).toEqual(['tablelit.service']);
  expect(text).toContain('sudo tablelit link --data /var/lib/tablelit');
});

test.each([
  [{}, 'ann', /no account "ann".*useradd/, false],
  [{ systemctl: false }, 'pi', /no systemctl/, false],
  [{ units: false }, 'pi', /was not written/, false],
  [{ failing: 'daemon-reload' }, 'pi', /daemon-reload" failed:\nNo\.\nCheck/, true],
  [{ failing: 'enable' }, 'pi', /failed:\nNo\.\n"journalctl/, true],
])('an install that fails says why: %j as %s', async (system, user, message, written) => {
  const { folder, install } = fakeSystem(system);
  await expect(install(user)).rejects.toThrow(message);
  expect(existsSync(join(folder, 'tablelit.service'))).toBe(written);
});

test('a low port is not installed while setcap on node would cancel its permission', async () => {
  const { folder, install, standIn } = fakeSystem();
  standIn('getcap', 'echo "$1 cap_net_raw=eip"');
  await expect(install('pi', '--port', '80')).rejects.toThrow(`sudo setcap 'cap_net_raw=eip cap_net_bind_service+ei' `);
  expect(readdirSync(folder)).toEqual([]);
  await install('pi', '--port', '8080');
  await install('root', '--port', '80');
  standIn('getcap', 'echo "$1 cap_net_raw=eip cap_net_bind_service+ei"');
  await install('pi', '--port', '80');
  expect(readdirSync(folder)).toEqual(['tablelit.service']);
});
