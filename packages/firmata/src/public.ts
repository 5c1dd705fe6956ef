/** `tablelit/firmata`. Whatever is here must keep working. */
export type { FirmataBoard, FirmataOptions } from './board.ts';
export { openFirmataBoard } from './serialport.ts';
