import { join } from 'node:path';
import type { Machine } from '@tablelit/pi/machine';
import { fault, note, ok, type Finding } from './finding.ts';
import { readGroups } from './groups.ts';

export interface Need {
  /** Its names on different systems, the usual one first. */
  readonly groups: readonly [string, ...string[]];
  readonly what: string;
  /** Whether there is such hardware here. */
  readonly present: boolean;
}

export function checkGroup(machine: Machine, { groups: names, what, present }: Need): Finding {
  const check = `group ${names[0]}`;
  if (machine.isRoot) return ok(check, `root may use ${what}.`);
  const groups = readGroups(join(machine.root, 'etc/group'));
  const [group] = names.flatMap((wanted) => groups.filter(({ name }) => name === wanted));
  const lack = present ? fault : note;
  if (!group) {
    const fix = `Make the group, with a udev rule that gives it ${what}, or run as root. Raspberry Pi OS has both.`;
    return lack(check, `There is no group ${names[0]}, so only root may use ${what}.`, fix);
  }
  const { user } = machine;
  if (machine.groupIds.includes(group.id)) return ok(check, `${user} may use ${what}.`);
  if (group.members.includes(user))
    return lack(check, `${user} joined ${group.name} after this login began.`, 'Log out, and in again.');
  return lack(check, `${user} may not use ${what}.`, `Run "sudo usermod -aG ${group.name} ${user}", and log in again.`);
}
