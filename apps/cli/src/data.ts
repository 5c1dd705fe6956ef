/** The commands that work on a data folder: `link`, `backup` and `restore`. */
import { fstatSync } from 'node:fs';
import { backUp, findDataFolder, readLink, restore, type DataFolder, type HostLink } from '@tablelit/files';
import { lanAddresses } from '@tablelit/server';

interface DataFlags {
  readonly data?: string;
}

/** The key is in the fragment, which a browser never sends. */
async function describeLink({ port, lan, hostKey }: HostLink): Promise<string> {
  const link = (address: string) => `http://${address}:${port}/#key=${encodeURIComponent(hostKey)}`;
  const [address, ...others] = lan ? lanAddresses() : [];
  if (address === undefined) {
    const hint = lan
      ? 'This computer is on no network yet.'
      : 'To let phones in, start with --lan: it prints a QR code.';
    return `The host's link: ${link('127.0.0.1')}\n${hint}`;
  }
  const { renderANSI } = await import('uqr');
  const also = others.map((other) => `\nOr, on another network: ${link(other)}`).join('');
  return `${renderANSI(link(address), { border: 2 })}\nThe host's link: ${link(address)}${also}`;
}

/** What a table prints at its start. Others may read systemd's journal, so no key goes there. */
export async function announceLink(link: HostLink, folder: DataFolder): Promise<string> {
  // A terminal may inherit the variable, so it counts only if it names our output.
  const [device, inode] = process.env.JOURNAL_STREAM?.split(':').map(Number) ?? [];
  const output = inode === undefined ? undefined : fstatSync(process.stdout.fd);
  if (!output || output.dev !== device || output.ino !== inode) return describeLink(link);
  return `Listening on port ${link.port}. For the host's link, run: tablelit link --data ${folder.path}`;
}

export async function printLink({ data }: DataFlags): Promise<void> {
  const link = readLink(findDataFolder(data));
  console.log(await describeLink(link));
  const signal = AbortSignal.timeout(2000);
  const health = await fetch(`http://127.0.0.1:${link.port}/healthz`, { signal }).catch(() => undefined);
  if (!health?.ok) console.log('Tablelit is not running now. This link is from its last run.');
}

export async function runBackup(file: string, { data }: DataFlags): Promise<void> {
  for (const notice of await backUp(findDataFolder(data), file)) console.error(notice);
  console.log(`Backed up to ${file}. To put it back, stop the table and run "tablelit restore" with that file.`);
}

export async function runRestore(file: string, { data }: DataFlags): Promise<void> {
  const folder = findDataFolder(data);
  const kept = await restore(folder, file);
  console.log(`Restored ${file} to ${folder.database}.${kept ? ` What was there is kept as ${kept}.` : ''}`);
  console.log("Keys and invites that the replaced data does not vouch for wait on the host's page to be let back in.");
}
