/** The Distributed Display Protocol, as WLED reads it. */

export const DDP_PORT = 4048;

const HEADER_BYTES = 10;
const VERSION_1 = 0x40;
const PUSH = 0x01;
/** WLED never drops an unnumbered packet. It may drop numbered ones as late when a sender restarts. */
const UNNUMBERED = 0;
const RGB_8_BITS = 0x0b;
const DISPLAY = 1;
/** The most that fit one Ethernet frame, and WLED's own packets. */
const LEDS_A_PACKET = 480;

/** The packets of one picture of 0xRRGGBB. Only the last tells the controller to show it. */
export function encodeDdp(colors: readonly number[]): readonly Uint8Array[] {
  const packets: Uint8Array[] = [];
  for (let first = 0; first < colors.length; first += LEDS_A_PACKET) {
    const part = colors.slice(first, first + LEDS_A_PACKET);
    const packet = new Uint8Array(HEADER_BYTES + 3 * part.length);
    const isLast = first + part.length === colors.length;
    packet.set([VERSION_1 | (isLast ? PUSH : 0), UNNUMBERED, RGB_8_BITS, DISPLAY]);
    const header = new DataView(packet.buffer);
    header.setUint32(4, 3 * first);
    header.setUint16(8, 3 * part.length);
    part.forEach((rgb, led) => packet.set([(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255], HEADER_BYTES + 3 * led));
    packets.push(packet);
  }
  return packets;
}
