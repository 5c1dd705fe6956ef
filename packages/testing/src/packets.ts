/** Packets built from the vendors' layouts, apart from the decoders. Axes are in the frame's own units. */
export type Axes = readonly [number, number, number];

export const MAC = 'AC233F000001';

export const hex = (text: string): Buffer => Buffer.from(text.replaceAll(' ', ''), 'hex');
export const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

const words = (...values: readonly number[]) => values.flatMap((value) => [(value >> 8) & 0xff, value & 0xff]);
const littleEndian = (value: number, size: number) =>
  Array.from({ length: size }, (_, index) => (value >> (8 * index)) & 0xff);
const field = (type: number, id: number, data: readonly number[]) =>
  Buffer.from([2, 1, 6, data.length + 3, type, id & 0xff, id >> 8, ...data]);

export function minew(axes: Axes, battery = 90, mac = MAC): Buffer {
  return field(0x16, 0xffe1, [0xa1, 3, battery, ...words(...axes), ...hex(mac).reverse()]);
}

export function minewConnect(axes: Axes, battery = 90): Buffer {
  return field(0xff, 0x0639, [0xca, 3, 0x03, ...words(...axes), 0x21, battery, 9, 9, 9, 9]);
}

export function ruuvi1(axes: Axes, millivolts = 3000): Buffer {
  return field(0xff, 0x0499, [3, 80, 20, 0, 0xc0, 0, ...words(...axes, millivolts)]);
}

export function ruuvi2(axes: Axes, millivolts = 3000, sequence = 7, mac = MAC): Buffer {
  const power = ((millivolts - 1600) << 5) | 22;
  return field(0xff, 0x0499, [5, ...words(1, 2, 3, ...axes, power), 4, ...words(sequence), ...hex(mac)]);
}

/** By the bit of the mask. */
const KKM_LATER_BYTES = [
  [0x10, 1],
  [0x20, 1],
  [0x40, 2],
  [0x80, 5],
  [0x200, 3],
  [0x400, 3],
] as const;

export function kkm(axes: Axes, millivolts = 3000, mask = 0x010f, isService = true): Buffer {
  const before = [...(mask & 1 ? [millivolts] : []), ...[0x02, 0x04].filter((bit) => mask & bit)];
  const later = KKM_LATER_BYTES.flatMap(([bit, size]) => Array<number>(mask & bit ? size : 0).fill(7));
  const data = [0x21, ...words(mask, ...before, ...axes), ...later];
  return isService ? field(0x16, 0xfeaa, data) : field(0xff, 0x0a53, data);
}

/** `axes` are 12-bit steps, and `range` is 0 to 3 for 2 to 16 g. */
export function mokoBeaconX(axes: Axes, range = 0, millivolts = 3000, mac = MAC): Buffer {
  const steps = words(...axes.map((axis) => axis << 4));
  return field(0x16, 0xfeab, [0x60, 0, 10, 1, range, 7, ...steps, ...words(millivolts), 1, ...hex(mac)]);
}

export function mokoSensor(axes: Axes, charge = 3000, status = 0x04): Buffer {
  return field(0x16, 0xea01, [0x80, status, ...words(1, 2, ...axes, 215, 400, charge), 0, 0, 1]);
}

export function mokoButton(axes: Axes, charge = 3000): Buffer {
  return field(0x16, 0xea00, [0, 0, 0, 16, ...words(...axes), 21, 0, 0, ...words(charge), ...hex(MAC)]);
}

export function ela(axes: Axes, isService = true): Buffer {
  const data = axes.flatMap((axis) => littleEndian(axis, 2));
  return isService ? field(0x16, 0x2aa1, data) : field(0xff, 0x0757, [0x56, ...data]);
}

/** `axes` are in hundredths of a g. */
export function radioland(axes: Axes): Buffer {
  const digits = (axis: number) => [100, 10, 1].map((place) => Math.floor(Math.abs(axis) / place) % 10);
  return field(0x16, 0x0318, [24, 58, 47, 51, ...axes.flatMap((axis) => [Number(axis < 0), ...digits(axis)])]);
}

/** `axes` are in mg. `before` is the flags and any other objects, in hex. */
export function bthome(axes: readonly number[], before = '40', after = ''): Buffer {
  const objects = axes.flatMap((axis) => [0x63, ...littleEndian(Math.round(axis * 9806.65), 4)]);
  return field(0x16, 0xfcd2, [...hex(before), ...objects, ...hex(after)]);
}

export const IBEACON: Buffer = field(0xff, 0x004c, [2, 21, ...Array<number>(21).fill(1)]);
export const EDDYSTONE: Buffer = field(0x16, 0xfeaa, [0x20, 0, ...Array<number>(12).fill(1)]);
export const NAME: Buffer = Buffer.from([4, 9, ...Buffer.from('Pin')]);

/** A Minew gateway's binary message, with a list of packets for each device. */
export function minewBinary(devices: readonly (readonly Buffer[])[], claimed = devices.length): Buffer {
  const packets = (list: readonly Buffer[]) => list.flatMap((packet) => [packet.length, ...packet, 0, -50]);
  const rows = devices.flatMap((list) => [...hex(MAC), 0, list.length, ...packets(list)]);
  const body = Buffer.from([...hex('bb01 00000000 ac233fc00000'), 0, claimed, ...rows, 0xdd]);
  body.writeUInt32BE(body.length, 2);
  return body;
}

/** A Minew gateway's MINEW-CONNECT message. `extra` follows each packet, as angles of arrival do. */
export function minewConnectBinary(packets: readonly Buffer[], extra: readonly number[] = [], mac = MAC): Buffer {
  const records = packets.flatMap((packet) => {
    const record = [0, 0, ...hex(mac), -50, packet.length, ...packet, ...extra];
    return [...littleEndian(record.length, 2), ...record];
  });
  const length = (more: number) => littleEndian(records.length + more, 4);
  return Buffer.from([...hex('bb02 00000000'), ...length(20), ...length(6), 0x84, 0x3e, ...length(0), ...records]);
}

/** What OpenMQTTGateway publishes, with `pubadvdata` on, for one of the packets above. */
export function openMqttGateway(packet: Buffer, mac = MAC): object {
  const uuid = packet.readUInt16LE(5).toString(16).padStart(4, '0');
  const data =
    packet[4] === 0xff
      ? { manufacturerdata: packet.toString('hex', 5) }
      : { servicedata: packet.toString('hex', 7), servicedatauuid: `0x${uuid}` };
  return { id: mac.replace(/..\B/g, '$&:'), mac_type: 1, rssi: -50, ...data };
}
