import { execFileSync, execSync } from 'node:child_process';
import { chmodSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '@tablelit/testing/command';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { afterEach, expect, test, vi } from 'vitest';
import { findCancellation, unitText } from '../src/service/unit.ts';
import { doctor } from './doctor-rig.ts';

const BOTH = ['CAP_NET_RAW', 'CAP_NET_BIND_SERVICE'];

afterEach(() => void vi.unstubAllEnvs());

function getcapSays(text) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'getcap'), `#!/bin/sh\n[ -z '${text}' ] || echo "$1 ${text}"\n`, { mode: 0o755 });
  vi.stubEnv('PATH', folder);
}

test.each([
  ['', undefined],
  ['=ep', undefined],
  ['cap_net_bind_service,cap_net_raw=ep', undefined],
  ['cap_net_raw=eip cap_net_bind_service+ei', undefined],
  ['cap_net_raw=eip', 'cap_net_raw=eip cap_net_bind_service+ei'],
  ['= cap_net_raw+eip', 'cap_net_raw+eip cap_net_bind_service+ei'],
  ['cap_net_bind_service=ep', 'cap_net_bind_service=ep cap_net_raw+ei'],
  ['cap_sys_nice=ep', 'cap_sys_nice=ep cap_net_raw,cap_net_bind_service+ei'],
])('a node with %j is mended with %j', (given, mend) => {
  getcapSays(given);
  expect(findCancellation(process.execPath, BOTH)?.fix.split("'")[1]).toBe(mend);
});

test('the doctor finds a unit that setcap has broken since it was installed', () => {
  getcapSays('cap_net_raw=eip');
  const board = { name: 'serve', words: ['serve'], data: '/games', port: 80 };
  const unit = unitText({ board, node: process.execPath, script: CLI, user: 'pi', groups: [] });
  const { said } = doctor({ 'etc/systemd/system/tablelit.service': unit });
  expect(said.service).toMatch(/^fault .*port below 1024.*sudo setcap.*systemctl restart/);
});

// Only root can set a file's capabilities, so for other accounts there is no such test.
if (process.geteuid?.() === 0) {
  test('on the real kernel, the mend restores what a unit grants, and grants nothing outside it', (context) => {
    const [setcap, setpriv] = ['setcap', 'setpriv'].map((name) => needsProgram(context, name));
    const folder = scratchFolder();
    const program = join(folder, 'grep');
    copyFileSync(needsProgram(context, 'grep'), program);
    chmodSync(folder, 0o755);
    const asUnit = ['--inh-caps', '--ambient-caps'].map((flag) => `${flag}=+net_raw,+net_bind_service`);
    function effective(flags) {
      const args = ['--reuid=65534', ...flags, program, 'CapEff', '/proc/self/status'];
      return parseInt(execFileSync(setpriv, args, { encoding: 'utf8' }).split('\t')[1], 16);
    }
    const [RAW, BIND] = [1 << 13, 1 << 10];

    expect(effective(asUnit)).toBe(RAW | BIND);
    execFileSync(setcap, ['cap_net_raw+eip', program]);
    expect(effective(asUnit)).toBe(RAW);
    execSync(`${setcap} ${/"sudo setcap (.*)"/.exec(findCancellation(program, BOTH).fix)[1]}`);
    expect([effective(asUnit), effective([])]).toEqual([RAW | BIND, RAW]);
    expect(findCancellation(program, BOTH)).toBeUndefined();
  });
}
