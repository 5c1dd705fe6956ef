/** `tablelit/ble`. Whatever is here must keep working. */
export { decodeAdvertisement, type Counts } from './advertisement.ts';
export type { Measurement } from './frames.ts';
export { readGatewayMessage, type MessageOptions } from './gateways/message.ts';
export { openGateway, type Gateway } from './gateways/gateway.ts';
export { parsePinTable, type PairedPin } from './pin-table.ts';
export { openBluetooth, type Bluetooth } from './radio/bluetooth.ts';
export { openSimulatedPins } from './lawn/index.ts';
