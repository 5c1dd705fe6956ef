/** Reads the JSON messages of Minew's and Ruuvi's gateways, and of OpenMQTTGateway. */
import { z } from 'zod';
import { firstMeasurement, inspectAdvertisement, outcomeOf, type Envelope, type Outcome } from '../advertisement.ts';
import { parseHex, parseMac } from '../bytes.ts';
import { decodeManufacturerData, decodeServiceData, GRAVITY, MILLI_G, withoutBlanks, type Decoded } from '../frames.ts';

/** A message of no known gateway gives `undefined`. */
export function readGatewayJson(message: unknown, topic: string): Outcome[] | undefined {
  return readMinewJson(message) ?? readRuuvi(message, topic) ?? readOpenMqttGateway(message, topic);
}

/** A reading is still good without its signal, its battery or its time, so a fault in those drops only them. */
function ifValid<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.optional().catch(undefined);
}

const numeric = z.union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())]);

export const macText: z.ZodType<string> = z.string().transform(parseMac).pipe(z.string());

const voltsAsMillivolts = z
  .number()
  .min(0)
  .max(100)
  .transform((volts) => Math.round(volts * 1000));

/** Ruuvi's count of measurements. */
const sequence16 = z.int().min(0).max(0xffff);

/** `hex` is a whole advertisement. */
function readHex(hex: string, envelope: Envelope): Outcome {
  const bytes = parseHex(hex);
  return typeof bytes === 'string' ? bytes : outcomeOf(inspectAdvertisement(bytes), envelope);
}

// Minew

/** A time with no zone counts as UTC, so that it does not jump when our own clocks change. */
const isoTime = z.iso
  .datetime({ offset: true, local: true })
  .transform((time) => Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`));

const preparsed = z.object({ gw: z.string(), adv: z.array(z.unknown()).default([]) });
const aboutMinew = z.union([
  z.object({ type: z.literal('Gateway') }),
  z.object({ gateway: z.string(), mac: z.never().optional() }),
]);
const minewRow = z.object({
  mac: macText,
  rawData: z.string().nullish(),
  rssi: ifValid(numeric),
  timestamp: ifValid(isoTime),
});

/** JSON-LONG and JSON-RAW are a list of rows, and JSON-PREPARSED wraps one. Anything else gives `undefined`. */
function readMinewJson(message: unknown): Outcome[] | undefined {
  const rows: unknown[] | undefined = Array.isArray(message) ? message : preparsed.safeParse(message).data?.adv;
  return rows?.flatMap(readMinewRow);
}

function readMinewRow(row: unknown): Outcome[] {
  const { data } = minewRow.safeParse(row);
  if (!data?.rawData && aboutMinew.safeParse(row).success) return [];
  return [data ? readHex(data.rawData ?? '', { mac: data.mac, rssi: data.rssi, at: data.timestamp }) : 'bad'];
}

// Ruuvi

const unixTime = numeric.transform((seconds) => Math.round(seconds * 1000)).pipe(z.int().positive());

const ruuviRow = z.object({
  data: z.string().optional(),
  rssi: ifValid(numeric),
  timestamp: ifValid(unixTime),
  ts: ifValid(unixTime),
});
/** RAWv2 as the gateway decodes it, in g. */
const decodedRow = z.object({
  accelX: z.number(),
  accelY: z.number(),
  accelZ: z.number(),
  id: ifValid(macText),
  voltage: ifValid(voltsAsMillivolts),
  measurementSequenceNumber: ifValid(sequence16),
});

const post = z.object({ data: z.object({ tags: z.record(z.string(), z.unknown()) }) });
const publication = z.object({ gw_mac: z.string() });
/** A post with no tags, or the gateway's statistics. */
const aboutRuuvi = z.union([
  z.object({ data: publication.extend({ tags: z.null().optional() }) }),
  z.object({ DEVICE_ADDR: z.string(), ESP_FW: z.string() }),
]);

/** A Ruuvi Gateway's message, by HTTP or MQTT. Anything else gives `undefined`. */
export function readRuuvi(message: unknown, topic: string): Outcome[] | undefined {
  const tags = post.safeParse(message).data?.data.tags;
  if (tags) return Object.entries(tags).map(([tag, row]) => readRuuviRow(tag, row));
  const lastLevel = topic.split('/').findLast(Boolean) ?? '';
  if (lastLevel === 'gw_status') return [];
  if (publication.safeParse(message).success) return [readRuuviRow(lastLevel, message)];
  return aboutRuuvi.safeParse(message).success ? [] : undefined;
}

function readRuuviRow(tag: string, row: unknown): Outcome {
  const { data: known } = ruuviRow.safeParse(row);
  if (!known) return 'bad';
  const envelope = { mac: parseMac(tag), rssi: known.rssi, at: known.timestamp ?? known.ts };
  if (known.data !== undefined) return readHex(known.data, envelope);
  const { data: decoded } = decodedRow.safeParse(row);
  if (!decoded) return 'other';
  const { accelX: x, accelY: y, accelZ: z, id: mac, voltage: batteryMv, measurementSequenceNumber: sequence } = decoded;
  return outcomeOf(withoutBlanks({ x, y, z, mac, batteryMv, sequence }), envelope);
}

// OpenMQTTGateway sends one advertisement a message: as its raw fields, as the Theengs decoder read it, or both.

/**
 * What Theengs gives for one g, by model. It labels them all m/s², which is true only of Radioland's.
 * Moko's are missing because they depend on the tag's range, which Theengs drops.
 */
const PER_G = new Map([
  ['KSensor', MILLI_G],
  ['BC08', MILLI_G],
  ['K9', MILLI_G],
  ['RDL52832', GRAVITY],
  ['RuuviTag_RAWv1', GRAVITY / 10],
  ['RuuviTag_RAWv2', GRAVITY / 10],
]);

const sighting = z.object({
  id: z.string(),
  rssi: ifValid(numeric),
  manufacturerdata: ifValid(z.string()),
  servicedata: ifValid(z.string()),
  servicedatauuid: ifValid(z.string()),
});
/** No frame can say more than this, in any of the units. */
const axis = z.number().min(-0x8000).max(0x8000);
const theengs = z.object({
  model_id: z.string(),
  accx: axis,
  accy: axis,
  accz: axis,
  volt: ifValid(voltsAsMillivolts),
  seq: ifValid(sequence16),
});

const SHORT_UUID = /^(?:0x)?(?:0000)?([\da-f]{4})(?:-0000-1000-8000-00805f9b34fb)?$/i;

/** Any other gateway's message gives `undefined`. */
function readOpenMqttGateway(message: unknown, topic: string): Outcome[] | undefined {
  const { data } = sighting.safeParse(message);
  if (!data || (!topic.includes('/BTtoMQTT/') && parseMac(data.id) === undefined)) return undefined;
  const { id, rssi, manufacturerdata, servicedata = '', servicedatauuid = '' } = data;
  const service = parseInt(SHORT_UUID.exec(servicedatauuid)?.[1] ?? '', 16);
  const fields = [
    readField(manufacturerdata, decodeManufacturerData),
    readField(servicedata, (bytes) => decodeServiceData(service, bytes)),
    readTheengs(message),
  ];
  const decoded = firstMeasurement(fields.filter((field) => field !== 'bad'));
  return [decoded === 'other' && fields.includes('bad') ? 'bad' : outcomeOf(decoded, { mac: parseMac(id), rssi })];
}

function readField(hex: string | undefined, decode: (bytes: Uint8Array) => Decoded): Decoded | 'bad' {
  if (!hex) return 'other';
  const bytes = parseHex(hex);
  return typeof bytes === 'string' ? bytes : decode(bytes);
}

function readTheengs(message: unknown): Decoded {
  const { data } = theengs.safeParse(message);
  const perG = data && PER_G.get(data.model_id);
  if (!data || !perG) return 'other';
  // Every one of these frames holds whole mg, so rounding gives back what the tag sent.
  const inG = (value: number) => Math.round((value / perG) * MILLI_G) / MILLI_G;
  const axes = { x: inG(data.accx), y: inG(data.accy), z: inG(data.accz) };
  if (data.model_id === 'RuuviTag_RAWv2') return withoutBlanks({ ...axes, batteryMv: data.volt, sequence: data.seq });
  return { ...axes, ...(data.volt !== undefined && { batteryMv: data.volt }) };
}
