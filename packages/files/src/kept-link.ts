import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem, reasonOf } from '@tablelit/runtime';
import { z } from 'zod';
import type { DataFolder } from './data-folder.ts';
import { replaceFile } from './replace-file.ts';
import { readText } from './text-file.ts';
import type { OnUnsaved } from './unsaved.ts';

export interface HostLink {
  readonly port: number;
  readonly lan: boolean;
  readonly hostKey: string;
}

const linkShape: z.ZodType<HostLink> = z.object({
  port: z.int(),
  lan: z.boolean(),
  hostKey: z.string().regex(/^[ -~]+$/),
});

/** Tells `link` and `backup` how to reach the table. */
export function keepLink({ path }: DataFolder, link: HostLink, onUnsaved: OnUnsaved): void {
  try {
    replaceEvenIfFull(join(path, 'link.json'), JSON.stringify(link));
  } catch (error) {
    onUnsaved(`link.json (${reasonOf(error)}), so "link" and "backup" may not find this table`);
  }
}

/** Writing over the old text needs no room, so a table on a full disk can still be found and backed up. */
function replaceEvenIfFull(file: string, text: string): void {
  try {
    replaceFile(file, text, 0o600);
  } catch (error) {
    const old = statSync(file, { throwIfNoEntry: false });
    if (!old?.isFile()) throw error;
    writeFileSync(file, text.padEnd(old.size), { flag: 'r+' });
  }
}

export function readLink({ path }: DataFolder): HostLink {
  const file = join(path, 'link.json');
  if (!existsSync(file))
    throw new Problem(`No table has run with the data folder ${path}. Start one, or name its folder with --data.`);
  const text = readText(file);
  try {
    return linkShape.parse(JSON.parse(text));
  } catch {
    throw new Problem(`${file} is damaged. The table writes it afresh when it next starts.`);
  }
}
