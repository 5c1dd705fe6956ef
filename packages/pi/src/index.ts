export * from './public.ts';
export { faultsOf, ledCountOf, piHardware, piStrip, switchesOf, warningsOf, type PiHardware } from './hardware.ts';
export { findGpioBase } from './switches/pins.ts';
export { CLOSED, createDebouncer, OPEN, UNSURE } from './switches/debounce.ts';
export { findPi, type Pi } from './model.ts';
