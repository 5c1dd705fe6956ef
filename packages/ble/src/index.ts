export { decodeAdvertisement, type Counts } from './advertisement.ts';
export { gatewayFilters, readGatewayMessage, type MessageOptions } from './gateways/message.ts';
export { openGateway, type Gateway } from './gateways/gateway.ts';
export { openBluetooth, type Bluetooth } from './radio/bluetooth.ts';
export { openSimulatedPins } from './lawn/index.ts';
export type { PairedPin } from './pin-table.ts';
