export { ADDRESS_FORM, parseWledAddress, type WledAddress } from './sender.ts';
export { MOST_WLED_LEDS, openWled, type Wled } from './lights.ts';
