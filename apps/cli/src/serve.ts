/** Wires the rooms together. */
import { fileURLToPath } from 'node:url';
import { gatewayFilters, openGateway } from '@tablelit/ble';
import { catan } from '@tablelit/core';
import {
  createDataFolder,
  findDataFolder,
  hostKeyOf,
  keepLink,
  loadGames,
  readBrokerPlan,
  readOwnSave,
  refuseEmptied,
  reportUnsaved,
} from '@tablelit/files';
import { ourGames } from '@tablelit/games';
import { openHost } from '@tablelit/host';
import { openMqtt } from '@tablelit/link';
import { connectedMolkky, embeddedLudo, readEmbeddedLudoSave } from '@tablelit/originals';
import { PassingProblem, Problem, systemCode } from '@tablelit/runtime';
import { lanAddresses, startServer } from '@tablelit/server';
import { openTable } from '@tablelit/sqlite';
import { tellSystemd } from '@tablelit/system';
import manifest from '../../../package.json' with { type: 'json' };
import { exitNow, isLookingUp } from './exit.ts';
import { openHardware, readPins, reportHealth, type Attachment, type HardwareFlags } from './hardware.ts';
import { announceLink } from './link.ts';

export interface ServeFlags extends HardwareFlags {
  readonly port: number;
  readonly data?: string;
  readonly lan?: boolean;
  readonly config?: string;
  readonly game?: readonly string[];
  readonly mqtt?: string;
  readonly invite?: string;
}

const STOP_MS = 750;

/** `command` is the name that it was started by. */
export async function serve(command: string, flags: ServeFlags): Promise<void> {
  const { port, lan = false } = flags;
  // Only a start with a config file pays for loading the YAML parser.
  const config = flags.config === undefined ? {} : (await import('@tablelit/files/config')).readConfig(flags.config);
  const modules = await loadGames(ourGames, flags.game ?? [], ({ message }) => console.error(message));
  const pinsFromFile = flags.pins === undefined ? undefined : readPins(flags.pins);
  const pi =
    flags.wiring === undefined
      ? undefined
      : (await import('@tablelit/wiring')).preparePi(flags.wiring, flags.invite ? undefined : command);
  const plan = readBrokerPlan(flags, config.mqtt, lanAddresses);
  const folder = findDataFolder(flags.data);
  createDataFolder(folder);
  refuseEmptied(folder);
  const games = Object.fromEntries(modules.map(({ game }) => [game.id, game]));
  const animations = Object.fromEntries(
    modules.flatMap(({ game, controls }) => (controls?.animationMs ? [[game.id, controls.animationMs]] : [])),
  );
  const table = openTable({ file: folder.database, games, animations });
  process.once('exit', () => table.close());
  const unsaved: string[] = [];
  const onUnsaved = (what: string) => void unsaved.push(what);
  const hostKey = hostKeyOf(folder, onUnsaved);

  const camera =
    flags.camera === undefined
      ? undefined
      : (await import('@tablelit/camera/service')).prepareCamera(
          flags.camera,
          ['ludo', 'catan'].includes(command) ? [command] : ['ludo', 'catan'],
          table.storage('camera'),
        );
  const gateway = openGateway();
  const mqtt = await openMqtt({
    ...{ table, games, plan, version: manifest.version, translators: [embeddedLudo], onUnsaved },
    gateways: { filters: gatewayFilters, receive: (bytes, topic) => gateway.receive(bytes, { topic }) },
  });
  const host = await openHost({
    table: mqtt.links.table,
    modules: [
      ...modules.filter(({ game }) => !pi?.controls.some((controls) => controls.game === game.id)),
      ...(pi?.controls.map((controls) => ({ game: { ...catan, id: controls.game }, controls })) ?? []),
    ],
    hostKey,
    links: mqtt.links,
    camera: camera?.service,
    saveReaders: [readOwnSave, readEmbeddedLudoSave],
    storageFor(game) {
      // Simulated pins must not take the place of the real ones' pairings.
      const storage = table.storage(`${flags.simulate ? 'simulated' : 'station'}:${game}`);
      return pi?.storageFor(game, storage) ?? storage;
    },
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
    hostNames: config.hosts ?? [],
    pages: fileURLToPath(new URL('pages', import.meta.url)),
    listen: { host: lan ? '0.0.0.0' : '127.0.0.1', port },
  }).catch((error: unknown) => {
    throw explainPort(error, port);
  });
  // Only now, so that a start which fails keeps none of them.
  const configured = await table.configure(config.settings ?? {});
  if (!configured.ok && configured.kind !== 'storage')
    throw new Problem(`${flags.config ?? ''}: ${configured.message}`);
  if (!configured.ok) onUnsaved("the config file's settings, so the earlier ones apply");
  const link = { port: server.port, lan, hostKey };
  keepLink(folder, link, onUnsaved);
  reportUnsaved(folder.path, unsaved);

  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => void shutDown(signal));
  console.log(announceLink(link, folder));
  mqtt.report(console.log);
  const attachments: readonly Attachment[] = [
    { game: 'molkky', ...gateway, pins: pinsFromFile },
    ...openHardware(flags, config),
    ...(pi?.open(host.stations) ?? []),
    ...(camera?.open() ?? []),
  ];
  for (const device of attachments) {
    // One camera may serve several games.
    if (attachments.find(({ health }) => health === device.health) === device) reportHealth(device);
    if (device.pins) host.stations.get(device.game)?.send({ type: 'usePins', pins: device.pins }, 'host');
    host.attach(device);
  }
  tellSystemd();

  async function shutDown(signal: NodeJS.Signals): Promise<void> {
    // A broker or a board that has stopped answering must not hold up the rest.
    setTimeout(() => exitNow(signal), STOP_MS);
    await Promise.all([host.close(), server.close(), mqtt.close(), ...attachments.map((device) => device.close?.())]);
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
