import { renameSync, writeFileSync } from 'node:fs';

/** A Pi often loses power, so the file is the old one or the new one, and never half of either. */
export function replaceFile(file: string, text: string, mode: number): void {
  writeFileSync(`${file}.new`, text, { mode, flush: true });
  renameSync(`${file}.new`, file);
}
