/** OpenMQTTGateway sends one advertisement a message: as its raw fields, as the Theengs decoder read it, or both. */
import { z } from 'zod';
import { firstMeasurement, outcomeOf, type Outcome } from '../advertisement.ts';
import { parseHex, parseMac } from '../bytes.ts';
import { decodeManufacturerData, decodeServiceData, GRAVITY, MILLI_G, withoutBlanks, type Decoded } from '../frames.ts';
import { ifValid, numeric, sequence16, voltsAsMillivolts } from './rows.ts';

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
export function readOpenMqttGateway(message: unknown, topic: string): Outcome[] | undefined {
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
