/** `tablelit app`: writes the static app to a folder. */
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Problem, reasonOf } from '@tablelit/runtime';

/** Only a folder that has this holds the app already. */
const MANIFEST = 'tablelit.webmanifest';

/** It replaces an earlier copy of the app, and leaves all else in the folder alone. */
export function writeApp(folder: string): void {
  const app = fileURLToPath(new URL('app', import.meta.url));
  const taken = readdirSync(app).filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0 && !taken.includes(MANIFEST))
    throw new Problem(`${folder} has its own ${taken.join(' and ')}, and was left as it is. Choose an empty folder.`);
  try {
    // First, so that a copy which is cut short can be made again.
    cpSync(join(app, MANIFEST), join(folder, MANIFEST));
    rmSync(join(folder, 'tablelit-assets'), { recursive: true, force: true });
    cpSync(app, folder, { recursive: true });
  } catch (error) {
    throw new Problem(`The app could not be written to ${folder} (${reasonOf(error)}).`);
  }
  console.log(`Wrote the app to ${folder}. Put that folder on any HTTPS host, and open it on the phone.`);
}
