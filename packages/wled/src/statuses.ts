import { reasonOf, waiting, type DeviceStatus } from '@tablelit/devices';
import type { WledAddress } from './address.ts';
import { DDP_PORT } from './ddp.ts';

export function nameOf({ host, port }: WledAddress): string {
  return `WLED at ${port === DDP_PORT ? host : `${host}:${port}`}`;
}

export function looking(address: WledAddress): DeviceStatus {
  return waiting(`Looking for ${nameOf(address)}.`);
}

export function sending(address: WledAddress, leds: number): DeviceStatus {
  const message =
    `Sending ${leds} ${leds === 1 ? 'LED' : 'LEDs'} to ${nameOf(address)}, which does not confirm them. ` +
    `If any stay dark, check its power, its address, and that the length in its LED preferences is at least ${leds}.`;
  return { state: 'ready', message };
}

export function unknownName({ host }: WledAddress): DeviceStatus {
  return waiting(`The name ${host} was not found. Switch the WLED controller on, or give its IP address instead.`);
}

export function cannotSend(address: WledAddress, error: NodeJS.ErrnoException): DeviceStatus {
  return waiting(
    error.code === 'ECONNREFUSED'
      ? `${nameOf(address)} refuses the lights. Check its address, and that it is WLED 0.13 or later on port ${DDP_PORT}.`
      : `${nameOf(address)} cannot be reached (${error.code ?? reasonOf(error)}). Check its address and the network.`,
  );
}
