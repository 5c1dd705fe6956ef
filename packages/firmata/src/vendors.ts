/** USB vendor ids, in lower case. */

export const ESPRESSIF = '303a';

/** Makers of chips that only turn USB into a serial line. */
export const BRIDGE_VENDORS: readonly string[] = [
  '0403', // FTDI
  '067b', // Prolific
  '10c4', // Silicon Labs CP210x
  '1a86', // WCH CH340
];

export const BOARD_VENDORS: readonly string[] = [
  ...BRIDGE_VENDORS,
  ESPRESSIF,
  '16c0', // Teensy
  '1b4f', // SparkFun
  '2341', // Arduino
  '239a', // Adafruit
  '2a03', // Arduino
  '2e8a', // Raspberry Pi
];
