import { z } from 'zod';
import { outcomeOf, type Outcome } from '../advertisement.ts';
import { parseMac } from '../bytes.ts';
import { withoutBlanks } from '../frames.ts';
import { ifValid, macText, numeric, readHex, sequence16, voltsAsMillivolts } from './rows.ts';

const unixTime = numeric.transform((seconds) => Math.round(seconds * 1000)).pipe(z.int().positive());

const tagRow = z.object({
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
const aboutGateway = z.union([
  z.object({ data: publication.extend({ tags: z.null().optional() }) }),
  z.object({ DEVICE_ADDR: z.string(), ESP_FW: z.string() }),
]);

/** A Ruuvi Gateway's message, by HTTP or MQTT. Anything else gives `undefined`. */
export function readRuuvi(message: unknown, topic: string): Outcome[] | undefined {
  const tags = post.safeParse(message).data?.data.tags;
  if (tags) return Object.entries(tags).map(([tag, row]) => readRow(tag, row));
  const lastLevel = topic.split('/').findLast(Boolean) ?? '';
  if (lastLevel === 'gw_status') return [];
  if (publication.safeParse(message).success) return [readRow(lastLevel, message)];
  return aboutGateway.safeParse(message).success ? [] : undefined;
}

function readRow(tag: string, row: unknown): Outcome {
  const { data: known } = tagRow.safeParse(row);
  if (!known) return 'bad';
  const envelope = { mac: parseMac(tag), rssi: known.rssi, at: known.timestamp ?? known.ts };
  if (known.data !== undefined) return readHex(known.data, envelope);
  const { data: decoded } = decodedRow.safeParse(row);
  if (!decoded) return 'other';
  const { accelX: x, accelY: y, accelZ: z, id: mac, voltage: batteryMv, measurementSequenceNumber: sequence } = decoded;
  return outcomeOf(withoutBlanks({ x, y, z, mac, batteryMv, sequence }), envelope);
}
