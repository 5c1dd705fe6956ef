export * from './public.ts';
export { faultsOf } from './faults.ts';
export { findGpioBase } from './gpio-base.ts';
export { ledCountOf, piHardware, piStrip, switchesOf, type PiHardware } from './hardware.ts';
export { warningsOf } from './warnings.ts';
export { CLOSED, createDebouncer, OPEN, UNSURE } from './switches/debounce.ts';
export { findPi, type Pi } from './model.ts';
