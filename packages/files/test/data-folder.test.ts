import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findDataFolder, hostKeyOf, readLink } from '../src/data-folder.ts';

function folderWith(name, text) {
  vi.stubEnv('TABLELIT_HOST_KEY', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const path = scratchFolder();
  writeFileSync(join(path, name), Buffer.from(`\ufeff${text}\r\n`, 'utf16le'));
  return findDataFolder(path);
}

test('the key files are read after Notepad has saved them', () => {
  const link = { port: 1, lan: false, hostKey: 'Our key' };
  expect(hostKeyOf(folderWith('host.key', ' Our key '))).toBe('Our key');
  expect(readLink(folderWith('link.json', JSON.stringify(link)))).toEqual(link);
});

test('a key file that cannot work is named', () => {
  expect(() => hostKeyOf(folderWith('host.key', 'Title\r\nkey'))).toThrow(/host\.key .*on one line/);
  expect(() => readLink(folderWith('link.json', '{"port":'))).toThrow(/link\.json is damaged/);
});
