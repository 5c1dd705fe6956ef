/** Tells the gateways' messages apart by their content, so that it does not matter which route one comes by. */
import type { Reading } from '@tablelit/devices';
import { readMinewBinary } from './gateways/minew-binary.ts';
import { readMinewJson } from './gateways/minew-json.ts';
import { readOpenMqttGateway } from './gateways/open-mqtt-gateway.ts';
import { READINGS_FORM, readReadingList } from './gateways/reading-list.ts';
import { readRuuvi } from './gateways/ruuvi.ts';
import { isReading, type Outcome } from './outcome.ts';

export interface MessageOptions {
  /** The MQTT topic, where a Ruuvi gateway names the tag. */
  readonly topic?: string | undefined;
}

/** Where Minew's G1, MG3 and MG7, Ruuvi's gateway and OpenMQTTGateway publish, as they leave the factory. */
export const gatewayFilters: readonly string[] = [
  '/gw/+/status',
  '/mg3/+/status',
  '/mg7/+/status',
  'ruuvi/#',
  '+/+/BTtoMQTT/+',
];

/** The readings in a message from a Minew or Ruuvi gateway, or OpenMQTTGateway. Throws only on any other body. */
export function readGatewayMessage(bytes: Uint8Array, options: MessageOptions = {}): Reading[] {
  return inspectGatewayMessage(bytes, options).filter(isReading);
}

/** As `readGatewayMessage`, but also says what was skipped. */
export function inspectGatewayMessage(bytes: Uint8Array, { topic = '' }: MessageOptions = {}): Outcome[] {
  const outcomes = readMinewBinary(bytes) ?? readJson(parseJson(bytes), topic);
  if (outcomes) return outcomes;
  throw new Error(
    "The body is cut short, or is no message of a Minew or Ruuvi gateway or of OpenMQTTGateway. Check the gateway's data format.",
  );
}

/** Our own list of readings. A Ruuvi Gateway's post is read too, since a refusal would silence it for 67 s. */
export function inspectReadings(bytes: Uint8Array): Outcome[] {
  const message = parseJson(bytes);
  const outcomes = Array.isArray(message) ? readReadingList(message) : readRuuvi(message, '');
  if (outcomes) return outcomes;
  throw new Error(`The body must be ${READINGS_FORM}.`);
}

function readJson(message: unknown, topic: string): Outcome[] | undefined {
  return readMinewJson(message) ?? readRuuvi(message, topic) ?? readOpenMqttGateway(message, topic);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
