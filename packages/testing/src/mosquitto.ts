import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from './programs.ts';

/** What `startMosquitto` runs. With `open`, it needs only the first. */
export const MOSQUITTO_PROGRAMS = ['mosquitto', 'mosquitto_passwd', 'openssl'] as const;

const DOCS = new URL('../../../docs/', import.meta.url);
const GUIDE_PORTS = { mqtt: 1883, mqtts: 8883, ws: 8080, wss: 8081 };
const LOGINS = {
  host: { username: 'host', password: 'host-secret' },
  guest: { username: 'guest', password: 'guest-secret' },
  gateway: { username: 'gateway', password: 'gateway-secret' },
};
const run = promisify(execFile);

type Scheme = keyof typeof GUIDE_PORTS;

export interface Mosquitto {
  /** The plain listener, which is the only one of an `open` broker. */
  readonly url: string;
  readonly urls: Readonly<Record<Scheme, string>>;
  /** PEM text, and its file. */
  readonly ca: string;
  readonly caFile: string;
  /** `host` reaches every topic, `guest` only `tablelit/link/#`, and `gateway` only the gateways' own. */
  readonly logins: typeof LOGINS;
  /** Freezes the process with its sockets open, or thaws it. */
  stall(stalled: boolean): void;
  /** As a power cut would: retained messages are lost, and no will is sent. */
  kill(): Promise<void>;
  /** Kills it if it runs, and starts it on the same ports. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

/** Makes a self-signed certificate for loopback, which is its own CA, and gives its path. */
export async function makeCertificate(folder: string): Promise<string> {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=broker';
  const rest = '-addext subjectAltName=IP:127.0.0.1 -keyout broker.key -out broker.crt';
  await run('openssl', `${request} ${rest}`.split(' '), { cwd: folder });
  return join(folder, 'broker.crt');
}

async function freePorts(): Promise<Record<Scheme, number>> {
  // All are held at once, so that they differ.
  const held = Object.keys(GUIDE_PORTS).map((scheme) => ({ scheme, server: createServer().listen(0, '127.0.0.1') }));
  await Promise.all(held.map(({ server }) => once(server, 'listening')));
  const ports = held.map(({ scheme, server }) => [scheme, (server.address() as AddressInfo).port]);
  await Promise.all(held.map(({ server }) => once(server.close(), 'close')));
  return Object.fromEntries(ports) as Record<Scheme, number>;
}

async function guideConfig(folder: string, ports: Record<Scheme, number>): Promise<string> {
  const passwords = join(folder, 'tablelit.passwords');
  const lines = Object.values(LOGINS).map(({ username, password }) => `${username}:${password}\n`);
  writeFileSync(passwords, lines.join(''), { mode: 0o600 });
  copyFileSync(new URL('mosquitto.acl', DOCS), join(folder, 'tablelit.acl'));
  mkdirSync(join(folder, 'certs'));
  await Promise.all([run('mosquitto_passwd', ['-U', passwords]), makeCertificate(join(folder, 'certs'))]);

  return readFileSync(new URL('mosquitto.conf', DOCS), 'utf8')
    .replaceAll('/etc/mosquitto', folder)
    .replace(/^listener (.*)$/gm, (line, port) => {
      const scheme = (Object.keys(ports) as Scheme[]).find((name) => GUIDE_PORTS[name] === Number(port));
      if (!scheme) throw new Error(`docs/mosquitto.conf has an unknown "${line}".`);
      // The domain keeps a websocket listener off IPv6, where this address would mean nothing.
      return `listener ${ports[scheme]} 127.0.0.1\nsocket_domain ipv4`;
    });
}

/** Runs real Mosquitto on loopback from the guide's configuration, or with `open`, one plain anonymous listener. */
export async function startMosquitto({ open = false }: { readonly open?: boolean } = {}): Promise<Mosquitto> {
  const folder = mkdtempSync(join(tmpdir(), 'tablelit-mosquitto-'));
  const file = join(folder, 'mosquitto.conf');
  let child: ChildProcess | undefined;
  const abandon = () => child?.kill('SIGKILL');

  async function kill() {
    if (child?.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  async function restart() {
    await kill();
    const started = spawn(findProgram('mosquitto') ?? 'mosquitto', ['-c', file], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    child = started;
    let log = '';
    await new Promise<void>((resolve, reject) => {
      started.on('error', reject).on('close', () => reject(new Error(`Mosquitto did not start:\n${log}`)));
      started.stderr.on('data', (chunk: Buffer) => {
        log = (log + chunk.toString()).slice(-4000);
        if (/mosquitto version \S+ running/.test(log)) resolve();
      });
    });
  }

  async function close() {
    await kill();
    process.off('exit', abandon);
    rmSync(folder, { recursive: true, force: true });
  }

  process.on('exit', abandon);
  try {
    const ports = await freePorts();
    const config = open
      ? `allow_anonymous true\nset_tcp_nodelay true\nlistener ${ports.mqtt} 127.0.0.1\n`
      : await guideConfig(folder, ports);
    // Started by root, Mosquitto would become a user who cannot read the folder.
    writeFileSync(file, `user ${userInfo().username}\n${config}`);
    await restart();

    const at = (scheme: Scheme) => `${scheme}://127.0.0.1:${ports[scheme]}`;
    const urls = { mqtt: at('mqtt'), mqtts: at('mqtts'), ws: at('ws'), wss: at('wss') };
    const caFile = open ? '' : join(folder, 'certs', 'broker.crt');
    const ca = caFile && readFileSync(caFile, 'utf8');
    const stall = (stalled: boolean) => void child?.kill(stalled ? 'SIGSTOP' : 'SIGCONT');
    return { url: urls.mqtt, urls, ca, caFile, logins: LOGINS, stall, kill, restart, close };
  } catch (error) {
    await close();
    throw error;
  }
}
