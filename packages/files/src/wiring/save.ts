import { copyFileSync, realpathSync, statSync } from 'node:fs';
import type { PegWiring } from '@tablelit/controls';
import { isMap, isSeq } from 'yaml';
import { replaceFile } from '../replace-file.ts';
import { plainName } from '../respell.ts';
import { isJson, readYamlSource } from '../yaml-syntax.ts';

/** Replaces the two tables, and keeps the rest with its comments. The file as it was is kept beside it. */
export function saveWiring(link: string, { switches, lights }: PegWiring): void {
  const file = realpathSync(link);
  const { document } = readYamlSource(file);
  const keys = isMap(document.contents) ? document.contents.items.map((pair) => String(pair.key)) : [];
  for (const [key, table] of Object.entries({ switches, lights })) {
    const node = document.createNode(table);
    if (isMap(node)) for (const { value } of node.items) if (isSeq(value)) value.flow = true;
    document.set(keys.find((given) => plainName(given) === key) ?? key, node);
  }
  const text = isJson(file)
    ? `${JSON.stringify(document, null, 2)}\n`
    : document.toString({ flowCollectionPadding: false });
  copyFileSync(file, `${file}.bak`);
  replaceFile(file, text, statSync(file).mode);
}
