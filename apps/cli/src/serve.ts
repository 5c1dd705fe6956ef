/** Opens a table with its host, its server and its devices, and closes them on a signal. */
import { fileURLToPath } from 'node:url';
import { gatewayFilters } from '@tablelit/ble';
import * as files from '@tablelit/files';
import { openHost, rulesOf } from '@tablelit/host';
import { openMqtt } from '@tablelit/link';
import { connectedMolkky, embeddedLudo, readEmbeddedLudoSave } from '@tablelit/originals';
import { PassingProblem, Problem, systemCode } from '@tablelit/runtime';
import { lanAddresses, startServer } from '@tablelit/server';
import { openTable } from '@tablelit/sqlite';
import { notifySystemd } from '@tablelit/system';
import { attachDevices, prepareHardware } from '@tablelit/wiring';
import manifest from '../../../package.json' with { type: 'json' };
import { announceLink } from './data.ts';

export type ServeFlags = files.TableFlags & files.BrokerFlags & { readonly data?: string };

const STOP_MS = 750;

/** `command` is the name that it was started by. */
export async function serve(command: string, flags: ServeFlags): Promise<void> {
  const { port, lan = false } = flags;
  if (flags.game ?? flags.device ?? flags.config)
    (await import('@tablelit/files/modules')).surviveModules(console.error);
  const onFault = ({ message }: Problem) => console.error(`${message} The table starts without it.`);
  const setup = await files.readSetup(command, flags, onFault);
  const { modules } = setup;
  const plan = files.readBrokerPlan(flags, setup.mqtt, lanAddresses);
  const folder = files.findDataFolder(flags.data);
  files.createDataFolder(folder);
  files.refuseEmptied(folder);
  const { games, animations } = rulesOf(modules);
  const table = openTable({ file: folder.database, games, animations });
  process.once('exit', () => table.close());
  const unsaved: string[] = [];
  const onUnsaved = (what: string) => void unsaved.push(what);
  const hostKey = files.hostKeyOf(folder, onUnsaved);

  const hardware = await prepareHardware(command, flags, setup, table);
  const { gateway } = hardware;
  for (const warning of hardware.warnings) console.log(warning);
  const mqtt = await openMqtt({
    ...{ table, games, plan, version: manifest.version, translators: [embeddedLudo], onUnsaved },
    gateways: { filters: gatewayFilters, receive: (bytes, topic) => gateway.receive(bytes, { topic }) },
  });
  const host = await openHost({
    table: mqtt.links.table,
    modules: hardware.modules,
    hostKey,
    links: mqtt.links,
    camera: hardware.camera,
    tools: hardware.tools,
    saveReaders: [files.ownSaveReader(modules), readEmbeddedLudoSave],
    // Simulated pins must not take the place of the real ones' pairings.
    storageFor: (game) => table.storage(`${flags.simulate ? 'simulated' : 'station'}:${game}`),
    lanAddresses: () => (lan ? lanAddresses() : []),
  });
  const server = await startServer({
    host,
    gateways: {
      '/minew': (bytes) => gateway.receive(bytes),
      '/ruuvi': (bytes) => gateway.receive(bytes),
      '/readings': (bytes) => gateway.receiveReadings(bytes),
    },
    originals: [connectedMolkky],
    hostNames: setup.hosts ?? [],
    pages: fileURLToPath(new URL('pages', import.meta.url)),
    listen: { host: lan ? '0.0.0.0' : '127.0.0.1', port },
  }).catch((error: unknown) => {
    throw explainPort(error, port);
  });
  // Only now, so that a start which fails keeps none of them.
  const configured = await table.configure(setup.settings);
  if (!configured.ok && configured.kind !== 'storage')
    throw new Problem(`${flags.config ?? ''}: ${configured.message}`);
  if (!configured.ok) onUnsaved("the config file's settings, so the earlier ones apply");
  const link = { port: server.port, lan, hostKey };
  files.keepLink(folder, link, onUnsaved);
  if (unsaved.length > 0)
    console.error(
      `The disk of ${folder.path} is full or failing. The table runs, but did not save: ${unsaved.join('; ')}.`,
    );

  const announcement = await announceLink(link, folder);
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => void shutDown(signal));
  console.log(announcement);
  mqtt.report(console.log);
  const closeDevices = attachDevices(host, hardware.sources, console);
  notifySystemd();

  async function shutDown(signal: NodeJS.Signals): Promise<void> {
    // A broker or a board that has stopped answering must not hold up the rest.
    setTimeout(() => exitNow(signal), STOP_MS);
    await Promise.all([host.close(), server.close(), mqtt.close(), closeDevices()]);
    if (!isLookingUp()) process.exit(0);
  }
}

function explainPort(error: unknown, port: number): unknown {
  if (systemCode(error) === 'EADDRINUSE')
    return new PassingProblem(`Port ${port} is in use. Choose another with --port.`);
  if (systemCode(error) === 'EACCES')
    return new Problem(
      `Port ${port} is not allowed. Choose one above 1023 with --port, or for a service run "tablelit doctor".`,
    );
  return error;
}

/** Node's exit waits for each look-up of a name, and one for a host that is switched off can take many seconds. */
function isLookingUp(): boolean {
  return process.getActiveResourcesInfo().includes('GetAddrInfoReqWrap');
}

/** Ends with code 0, or by the signal that asked for it if that is the only way not to wait. */
function exitNow(signal: NodeJS.Signals): never {
  // As the last listener, it lets the others close the database and the pins first.
  if (isLookingUp()) process.once('exit', () => process.removeAllListeners(signal).kill(process.pid, signal));
  process.exit(0);
}
