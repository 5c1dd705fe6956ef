export { openSimulatedPins, type SimulatedPins } from './device.ts';
export { anyHit, createLawn, type Hit, type Lawn } from './lawn.ts';
export { ALWAYS_ON, ON_MOTION, STOCK_RUUVI, type BeaconSetting } from './pin.ts';
export { listenDirectly, listenThroughMinew, listenThroughRuuvi } from './radio.ts';
export type { Delivery, Loss, Radio } from './radio.ts';
export { createRandom, type Random } from './random.ts';
