import { existsSync, readFileSync } from 'node:fs';

export interface Group {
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
