/** `tablelit app`: writes the static app to a folder. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Problem, reasonOf } from '@tablelit/runtime';
import { unzipSync } from 'fflate';

/** Only a folder that has this holds the app already. */
const MANIFEST = 'tablelit.webmanifest';

/** It replaces an earlier copy of the app, and leaves all else in the folder alone. */
export function writeApp(folder: string): void {
  const files = Object.entries(unzipSync(readFileSync(new URL('app.zip', import.meta.url))));
  const topLevel = new Set(files.map(([name]) => name.replace(/\/.*/, '')));
  const taken = [...topLevel].filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0 && !taken.includes(MANIFEST))
    throw new Problem(`${folder} has its own ${taken.join(' and ')}, and was left as it is. Choose an empty folder.`);

  // The manifest goes first, so that a copy which is cut short can be made again.
  files.sort(([a], [b]) => Number(b === MANIFEST) - Number(a === MANIFEST));
  try {
    rmSync(join(folder, 'tablelit-assets'), { recursive: true, force: true });
    for (const [name, bytes] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
  } catch (error) {
    throw new Problem(`The app could not be written to ${folder} (${reasonOf(error)}).`);
  }
  console.log(`Wrote the app to ${folder}. Put that folder on any HTTPS host, and open it on the phone.`);
}
