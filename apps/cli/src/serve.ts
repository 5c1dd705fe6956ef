/** Wires the rooms together. */
import { fileURLToPath } from 'node:url';
import { openGateway } from '@tablelit/ble';
import { connectedMolkky, readEmbeddedLudoSave } from '@tablelit/compat';
import { animations, createAllControls } from '@tablelit/controls';
import { startServer } from '@tablelit/server';
import { openStation } from '@tablelit/station';
import { openTable } from '@tablelit/table';
import { createDataFolder, findDataFolder, hostKeyOf, refuseEmptied } from './data-folder.ts';
import { exitNow, isLookingUp } from './exit.ts';
import { openHardware, readPins, reportHealth, type Attachment, type HardwareFlags } from './hardware.ts';
import { keepLink } from './kept-link.ts';
import { lanAddresses } from './lan.ts';
import { announceLink } from './link.ts';
import { openMqtt } from './mqtt/open.ts';
import { readBrokerPlan } from './mqtt/plan.ts';
import { PassingProblem, Problem, systemCode } from './problem.ts';
import { readOwnSave } from './save-file.ts';
import { reportUnsaved } from './unsaved.ts';
import { tellSystemd } from './watchdog.ts';

export interface ServeFlags extends HardwareFlags {
  readonly port: number;
  readonly data?: string;
  readonly lan?: boolean;
  readonly config?: string;
  readonly mqtt?: string;
  readonly invite?: string;
}

const STOP_MS = 750;

/** `command` is the name that it was started by. */
export async function serve(command: string, flags: ServeFlags): Promise<void> {
  const { port, lan = false } = flags;
  // Only a start with a config file pays for loading the YAML parser.
  const config = flags.config === undefined ? {} : (await import('./config.ts')).readConfig(flags.config);
  const pinsFromFile = flags.pins === undefined ? undefined : readPins(flags.pins);
  const pi =
    flags.wiring === undefined
      ? undefined
      : (await import('./wiring/pi.ts')).preparePi(flags.wiring, flags.invite ? undefined : command);
  const plan = readBrokerPlan(flags, config.mqtt);
  const folder = findDataFolder(flags.data);
  createDataFolder(folder);
  refuseEmptied(folder);
  const table = openTable({ file: folder.database, animations });
  process.once('exit', () => table.close());
  const unsaved: string[] = [];
  const onUnsaved = (what: string) => void unsaved.push(what);
  const hostKey = hostKeyOf(folder, onUnsaved);

  const camera =
    flags.camera === undefined
      ? undefined
      : (await import('./camera/prepare.ts')).prepareCamera(flags.camera, command, table.shelf('camera'));
  const gateway = openGateway();
  const mqtt = await openMqtt(table, plan, gateway, onUnsaved);
  const { links } = mqtt;

  // Simulated pins must not take the place of the real ones' pairings.
  const shelfOf = (game: string) => table.shelf(`${flags.simulate ? 'simulated' : 'station'}:${game}`);
  const stations = await Promise.all(
    createAllControls(pi?.controls).map((controls) => {
      const shelf = shelfOf(controls.game);
      return openStation({ table: links.table, controls, shelf: pi?.shelfFor(controls.game, shelf) ?? shelf });
    }),
  );
  const showAway = () => stations.forEach((station) => station.setAway(links.status().away));
  links.watch(showAway);
  showAway();
  const server = await startServer({
    table: links.table,
    links,
    camera: camera?.desk,
    saveReaders: [readOwnSave, readEmbeddedLudoSave],
    archive: table.archive,
    shelf: (name) => table.shelf(name),
    hostKey,
    stations,
    inlets: [
      { paths: ['/minew', '/ruuvi'], receive: (bytes) => gateway.receive(bytes) },
      { paths: ['/readings'], receive: (bytes) => gateway.receiveReadings(bytes) },
    ],
    dialects: [connectedMolkky],
    pages: fileURLToPath(new URL('pages', import.meta.url)),
    listen: { host: lan ? '0.0.0.0' : '127.0.0.1', port },
    hosts: config.hosts ?? [],
    lanAddresses: () => (lan ? lanAddresses() : []),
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
  mqtt.report();
  const attachments: readonly Attachment[] = [
    { game: 'molkky', device: gateway, pins: pinsFromFile },
    ...openHardware(flags, config),
    ...(pi?.open(stations) ?? []),
    ...(camera?.open() ?? []),
  ];
  for (const { game, device, pins } of attachments) {
    const station = stations.find((candidate) => candidate.game === game);
    // One camera may serve several games.
    if (attachments.find((first) => first.device.health === device.health)?.device === device) reportHealth(device);
    if (pins) station?.send({ type: 'usePins', pins }, 'host');
    station?.attach(device);
  }
  tellSystemd();

  async function shutDown(signal: NodeJS.Signals): Promise<void> {
    // A broker or a board that has stopped answering must not hold up the rest.
    setTimeout(() => exitNow(signal), STOP_MS);
    for (const station of stations) station.close();
    await Promise.all([server.close(), mqtt.close(), ...attachments.map(({ device }) => device.close?.())]);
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
