/** Which broker to use, from the flags, the environment and the config file, in that order. */
import { dirname, resolve } from 'node:path';
import type { BrokerPlan } from '@tablelit/link';
import { parseBrokerUrl, topicSettings, type BrokerAddress } from '@tablelit/mqtt';
import { Problem, reasonOf } from '@tablelit/runtime';
import type { Config } from './config.ts';
import { readText, UNREADABLE, unreadableAt } from './text-file.ts';

export interface BrokerFlags {
  readonly mqtt?: string;
  readonly config?: string;
  readonly invite?: string;
  readonly lan?: boolean;
  readonly port: number;
}

const MQTT_PORT = 1883;
const ABOVE_PAGES = 10_000;

function parseUrl(url: string): BrokerAddress {
  try {
    return parseBrokerUrl(url);
  } catch (error) {
    throw new Problem(reasonOf(error));
  }
}

/** A PEM file may have any notes between its certificates. */
function readCertificates(file: string): string {
  const text = readText(file);
  const damaged = [...text.matchAll(/-----BEGIN CERTIFICATE-----[^-]*/g)].find(([block]) => block.includes(UNREADABLE));
  if (damaged) throw unreadableAt(file, text, damaged.index);
  return text;
}

export function readBrokerPlan(
  { mqtt: flag, config: file = '', invite, lan = false, port }: BrokerFlags,
  config: Config['mqtt'],
  lanAddresses: () => readonly string[],
): BrokerPlan {
  const { url, username, password, ca: caFile, guests, port: fixedPort, clients = [], ...topics } = config ?? {};
  const { env } = process;
  const given = flag ?? (env.TABLELIT_MQTT_URL || url);
  const ca = caFile === undefined ? undefined : readCertificates(resolve(dirname(file), caFile));
  if (ca !== undefined && !ca.includes('-----BEGIN CERTIFICATE-----')) {
    throw new Problem(`${file}: mqtt.ca must name a PEM file, which has a line "-----BEGIN CERTIFICATE-----".`);
  }
  const parsed = given === undefined ? undefined : parseUrl(given);
  const address = parsed && {
    urls: parsed.urls,
    username: parsed.username ?? (env.TABLELIT_MQTT_USERNAME || username),
    password: parsed.password ?? (env.TABLELIT_MQTT_PASSWORD || password),
    ca,
  };
  if (!address && (guests ?? username ?? ca) !== undefined && invite === undefined) {
    throw new Problem(`${file}: "mqtt" has a login or a certificate, but no broker. Add mqtt.url, or give --mqtt URL.`);
  }

  const guestUrl = guests?.url === undefined ? undefined : parseUrl(guests.url);
  const guestLogin = [guests, guestUrl].find((login) => login?.username !== undefined) ?? address;
  const isDetour = invite !== undefined && flag !== undefined;
  // Boards find the port in their invite. Other clients expect the usual one.
  const usualPort = clients.length > 0 ? MQTT_PORT : port > 0 && port + ABOVE_PAGES < 2 ** 15 ? port + ABOVE_PAGES : 0;
  return {
    own: isDetour ? undefined : address,
    forGuests: address &&
      guests && {
        urls: (guestUrl ?? address).urls,
        username: guestLogin?.username,
        password: guestLogin?.password,
        ca,
      },
    invite,
    detour: isDetour ? address : undefined,
    embedded: { lan, lanAddresses, port: fixedPort ?? usualPort, isFixed: fixedPort !== undefined, clients },
    topics: topicSettings.parse(topics),
  };
}
