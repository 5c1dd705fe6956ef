/** The installed unit, which holds paths and permissions that a change of Node can outdate. */
import { existsSync, realpathSync } from 'node:fs';
import { read, type Machine } from '@tablelit/pi/machine';
import { findCancellation } from '../service/capabilities.ts';
import { readUnit, UNIT, type InstalledUnit } from '../service/unit.ts';
import { fault, note, ok, type Finding } from './finding.ts';

const REINSTALL = 'Run "sudo tablelit service --install" again, with the same command.';

export function findService(machine: Machine): InstalledUnit | undefined {
  return readUnit(read(machine, `/etc/systemd/system/${UNIT}`));
}

export function checkService(machine: Machine, { node, script, capabilities }: InstalledUnit): Finding {
  const gone = [node, script].find((file) => !existsSync(file));
  if (gone !== undefined) return fault('service', `It runs ${gone}, which is not there.`, REINSTALL);
  const cancellation = findCancellation(node, capabilities);
  if (cancellation)
    return fault('service', cancellation.message, `${cancellation.fix} Then run "sudo systemctl restart tablelit".`);
  if (realpathSync(node) === machine.node.path) return ok('service', 'Installed, and runs this Node.');
  return note('service', `It runs another Node, ${node}. The Pi's drivers load in only one version.`, REINSTALL);
}
