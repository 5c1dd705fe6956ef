import { readFileSync, writeFileSync } from 'node:fs';
import { wiringJsonSchema } from '@tablelit/files/wiring';
import { Problem, reasonOf, systemCode } from '@tablelit/runtime';

/** The `wiring` command. */
export function writeReadyMade(name: string, file: string | undefined): void {
  const text =
    name === 'schema'
      ? `${JSON.stringify(wiringJsonSchema(), null, 2)}\n`
      : readFileSync(new URL(`wirings/${name}.yaml`, import.meta.url), 'utf8');
  if (file === undefined) return void process.stdout.write(text);
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    const exists = systemCode(error) === 'EEXIST';
    throw new Problem(
      exists ? `${file} is there already. Choose another name.` : `${file} cannot be written (${reasonOf(error)}).`,
    );
  }
  console.log(`Wrote ${file}.`);
}
