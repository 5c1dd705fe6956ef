export { attachDevices } from './attach.ts';
export { prepareHardware, type HardwareFlags } from './hardware.ts';
