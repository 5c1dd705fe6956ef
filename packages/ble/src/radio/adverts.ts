/** Two ways to hear each advertisement once, as it was sent, while keeping nothing about its sender. */
import type { Noble, Peripheral } from '@stoprocent/noble';
import { firstMeasurement, inspectAdvertisement } from '../advertisement.ts';
import { decodeManufacturerData, decodeServiceData } from '../frames.ts';
import { parseMac } from '../mac.ts';
import { outcomeOf, type Outcome } from '../outcome.ts';
import { forgetPeripheral, type Hci } from './noble.ts';

type Listener = (outcome: Outcome) => void;

/**
 * Takes the controller's reports in place of noble's discovery, which mutes a tag after its scan response,
 * merges its frames so that old axes come again, and remembers every address for ever.
 */
export function hearReports(hci: Hci, listener: Listener): void {
  const hear = (address: string, data: Buffer, rssi: number) =>
    listener(outcomeOf(inspectAdvertisement(data), { mac: parseMac(address), rssi }));
  hci
    .removeAllListeners('leAdvertisingReport')
    .removeAllListeners('leExtendedAdvertisingReport')
    .on('leAdvertisingReport', (_status, _type, address: string, _addressType, data: Buffer, rssi: number) =>
      hear(address, data, rssi),
    )
    .on(
      'leExtendedAdvertisingReport',
      (_status, _type, address: string, _addressType, _power, rssi: number, data: Buffer) => hear(address, data, rssi),
    );
}

/** Where the system gives no reports. Frames are used up as they are read, so that none can come a second time. */
export function hearDiscoveries(noble: Noble, listener: Listener): void {
  noble.on('discover', ({ id, address, advertisement, rssi }: Peripheral) => {
    const { serviceData = [], manufacturerData } = advertisement as Partial<typeof advertisement>;
    const fields = serviceData.map(({ uuid, data }) => decodeServiceData(Number(`0x${uuid}`), data));
    // On macOS and Windows, an advertisement without this field has an empty one.
    if (manufacturerData?.length) fields.push(decodeManufacturerData(manufacturerData));
    Object.assign(advertisement, { serviceData: [], manufacturerData: undefined });
    forgetPeripheral(noble, id);
    listener(outcomeOf(firstMeasurement(fields), { mac: parseMac(address), rssi }));
  });
}
