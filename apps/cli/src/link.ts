import { fstatSync } from 'node:fs';
import { findDataFolder, readLink, type DataFolder, type HostLink } from '@tablelit/files';
import { lanAddresses } from '@tablelit/server';
import { renderANSI } from 'uqr';

/** The key is in the fragment, which a browser never sends. */
function describeLink({ port, lan, hostKey }: HostLink): string {
  const link = (address: string) => `http://${address}:${port}/#key=${encodeURIComponent(hostKey)}`;
  const [address, ...others] = lan ? lanAddresses() : [];
  if (address === undefined) {
    const hint = lan
      ? 'This computer is on no network yet.'
      : 'To let phones in, start with --lan: it prints a QR code.';
    return `The host's link: ${link('127.0.0.1')}\n${hint}`;
  }
  const also = others.map((other) => `\nOr, on another network: ${link(other)}`).join('');
  return `${renderANSI(link(address), { border: 2 })}\nThe host's link: ${link(address)}${also}`;
}

/** What a table prints at its start. Others may read systemd's journal, so no key goes there. */
export function announceLink(link: HostLink, folder: DataFolder): string {
  // A terminal may inherit the variable, so it counts only if it names our output.
  const [device, inode] = process.env.JOURNAL_STREAM?.split(':').map(Number) ?? [];
  const output = inode === undefined ? undefined : fstatSync(process.stdout.fd);
  if (!output || output.dev !== device || output.ino !== inode) return describeLink(link);
  return `Listening on port ${link.port}. For the host's link, run: tablelit link --data ${folder.path}`;
}

/** The `link` command. */
export async function printLink({ data }: { readonly data?: string }): Promise<void> {
  const link = readLink(findDataFolder(data));
  console.log(describeLink(link));
  const health = await fetch(`http://127.0.0.1:${link.port}/healthz`, { signal: AbortSignal.timeout(2000) }).catch(
    () => undefined,
  );
  if (!health?.ok) console.log('Tablelit is not running now. This link is from its last run.');
}
