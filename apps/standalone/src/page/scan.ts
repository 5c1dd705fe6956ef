/** Listens for beacons through Web Bluetooth, which only a page may do, and passes what it hears to the worker. */
import { createStore, phrase, Problem, type Store } from '@tablelit/web';
import type { Scan } from '../calls.ts';
import { opening, table } from './worker.ts';

/** Nothing tells a page that its scan has been stopped. */
const CHECK_MS = 1000;

export const scan: Store<Scan> = createStore<Scan>('off');
let running: { readonly scan: BluetoothLEScan; readonly timer: ReturnType<typeof setInterval> } | undefined;

scan.watch(() => void table?.setScan(scan.get()));
opening.watch(() => stopScan());

function listed<Key>(data: Map<Key, DataView>): readonly (readonly [Key, Uint8Array])[] {
  return [...data].map(([key, view]) => [key, new Uint8Array(view.buffer, view.byteOffset, view.byteLength)]);
}

function hear({ device, rssi, serviceData, manufacturerData }: BluetoothAdvertisingEvent): void {
  const fields = {
    serviceData: listed(serviceData as Map<string, DataView>),
    manufacturerData: listed(manufacturerData),
  };
  void table?.hearAdvertisement({ id: device.id, rssi, ...fields });
}

export function canScan(): boolean {
  return 'bluetooth' in navigator && 'requestLEScan' in navigator.bluetooth;
}

/** The browser asks the user, so this needs a tap. */
export async function startScan(): Promise<void> {
  const started = await navigator.bluetooth
    .requestLEScan({ acceptAllAdvertisements: true, keepRepeatedDevices: true })
    .catch((error: unknown) => {
      throw new Problem(phrase('app.beacons.failed', { reason: (error as Error).message }));
    });
  stopScan();
  navigator.bluetooth.addEventListener('advertisementreceived', hear);
  running = { scan: started, timer: setInterval(() => started.active || stopScan('stopped'), CHECK_MS) };
  scan.set('listening');
}

export function stopScan(state: Scan = 'off'): void {
  running?.scan.stop();
  clearInterval(running?.timer);
  running = undefined;
  if (scan.get() !== state) scan.set(state);
}
