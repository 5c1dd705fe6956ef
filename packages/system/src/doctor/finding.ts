/** What a check finds, and the check of a group's membership that many of them share. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Machine } from '@tablelit/pi/machine';

export interface Finding {
  readonly check: string;
  /** A note matters only to some builds. */
  readonly status: 'ok' | 'note' | 'fault';
  readonly message: string;
  readonly fix?: string;
}

function finding(status: Finding['status']): (check: string, message: string, fix?: string) => Finding {
  return (check, message, fix) => ({ check, status, message, ...(fix && { fix }) });
}

export const ok = finding('ok');
export const note = finding('note');
export const fault = finding('fault');

interface Need {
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

interface Group {
  readonly name: string;
  readonly id: number;
  readonly members: readonly string[];
}

/** From a file like `/etc/group`. */
export function readGroups(file: string): readonly Group[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.flatMap((line) => {
    const [name = '', , id, members = ''] = line.split(':');
    return id === undefined ? [] : [{ name, id: Number(id), members: members.split(',') }];
  });
}
