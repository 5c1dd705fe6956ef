export { attachDevices } from './attach.ts';
export { prepareHardware } from './hardware.ts';
