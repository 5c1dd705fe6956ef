import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { DataFolder } from './data-folder.ts';
import { Problem, reasonOf } from './problem.ts';
import { replaceFile } from './replace-file.ts';
import { readText } from './text-file.ts';
import type { OnUnsaved } from './unsaved.ts';

export interface HostLink {
  readonly port: number;
  readonly lan: boolean;
  readonly hostKey: string;
}

const linkShape: z.ZodType<HostLink> = z.object({ port: z.int(), lan: z.boolean(), hostKey: z.string() });

/** Tells `link` and `backup` how to reach the table. */
export function keepLink({ path }: DataFolder, link: HostLink, onUnsaved: OnUnsaved): void {
  try {
    replaceFile(join(path, 'link.json'), JSON.stringify(link), 0o600);
  } catch (error) {
    onUnsaved(`link.json (${reasonOf(error)}), so "link" and "backup" may not find this table`);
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
