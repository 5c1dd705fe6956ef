export { ADDRESS_FORM, parseWledAddress, type WledAddress } from './ddp.ts';
export { MOST_WLED_LEDS, openWled, type Wled } from './lights.ts';
