import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as avr from 'avr8js';
import type { Chip, Circuit } from './firmware.ts';
import { startPtyBoard, type PtyBoard } from './pty-board.ts';

export interface UnoOptions {
  readonly path: string;
  /** Where the strip and the buzzer are soldered. Any other pin may have a button. */
  readonly ledPin: number;
  readonly buzzerPin: number;
}

const HEX = 'node-pixel/firmware/bin/firmata/uno/node_pixel_firmata.ino.hex';
const CYCLES_A_MS = 16_000;
/** Four periods of the Uno's PWM, so that a pin's duty shows within one slice. */
const SLICE_MS = 8;

/** An emulated Arduino Uno that runs node-pixel's own firmware. It keeps a core busy, and takes seconds to boot. */
export function startUnoBoard(options: UnoOptions): Promise<PtyBoard> {
  const flash = parseHex(readFileSync(createRequire(import.meta.url).resolve(HEX), 'utf8'));
  return startPtyBoard({ path: options.path, baudRate: 57_600, firmware: (circuit) => boot(flash, circuit, options) });
}

function boot(flash: Uint16Array, circuit: Circuit, { ledPin, buzzerPin }: UnoOptions): Chip {
  const cpu = new avr.CPU(flash, 2048);
  const portOf = (config: avr.AVRPortConfig, length: number) => {
    const port = new avr.AVRIOPort(cpu, config);
    return Array.from({ length }, (_, bit) => ({ port, bit }));
  };
  const pins = [...portOf(avr.portDConfig, 8), ...portOf(avr.portBConfig, 6), ...portOf(avr.portCConfig, 6)];
  for (const config of [avr.timer0Config, avr.timer1Config, avr.timer2Config]) new avr.AVRTimer(cpu, config);
  new avr.AVRADC(cpu, avr.adcConfig);

  // Bytes come at the UART's pace whether or not the firmware collects them, so a show loses them as on a real chip.
  const usart = new avr.AVRUSART(cpu, avr.usart0Config, 1000 * CYCLES_A_MS);
  const incoming: number[] = [];
  const outgoing: number[] = [];
  function feed(): void {
    while (!usart.rxBusy && incoming.length > 0) usart.writeByte(incoming.shift() ?? 0);
  }
  usart.onRxComplete = feed;
  usart.onByteTransmit = (byte) => void outgoing.push(byte);

  /** An input with no pull-up reads low, as if its button were held. */
  function sense(): void {
    pins.forEach(({ port, bit }, pin) => {
      port.setPin(bit, port.pinState(bit) === avr.PinState.InputPullUp && !circuit.isPressed(pin));
    });
  }

  const strip = createStripDecoder((pixels) => circuit.show(pixels, performance.now()));
  const buzzer = createDutyMeter();
  pins.forEach(({ port, bit }, pin) => {
    const onEdge = pin === ledPin ? strip.onEdge : pin === buzzerPin ? buzzer.onEdge : sense;
    port.addListener((now, before) => {
      if (((now ^ before) >> bit) & 1) onEdge(((now >> bit) & 1) === 1, cpu.cycles);
    });
  });

  const step = avr.avrInstruction;
  let timer = setTimeout(runSlice);
  function runSlice(): void {
    // Set first, so that the chip keeps to real time where the host is fast enough.
    timer = setTimeout(runSlice, SLICE_MS);
    const end = cpu.cycles + SLICE_MS * CYCLES_A_MS;
    while (cpu.cycles < end) {
      step(cpu);
      cpu.tick();
    }
    strip.settle(cpu.cycles);
    circuit.drive(buzzerPin, buzzer.read(cpu.cycles));
    if (outgoing.length > 0) circuit.send(outgoing.splice(0));
  }

  return {
    receive(byte) {
      incoming.push(byte);
      feed();
    },
    sense,
    stop() {
      clearTimeout(timer);
      return Promise.resolve();
    },
  };
}

type OnEdge = (isHigh: boolean, cycle: number) => void;

/** Reads a WS2812 waveform: a long pulse is a one, an LED takes green, red and blue, and a pause latches. */
function createStripDecoder(show: (pixels: number[]) => void): { onEdge: OnEdge; settle: (cycle: number) => void } {
  const longPulse = 0.0006 * CYCLES_A_MS;
  const latch = 0.05 * CYCLES_A_MS;
  let bits = '';
  let lastEdge = 0;

  function settle(cycle: number): void {
    if (cycle - lastEdge < latch) return;
    const leds = bits.match(/.{24}/g);
    bits = '';
    if (leds) show(leds.map((grb) => parseInt(grb.slice(8, 16) + grb.slice(0, 8) + grb.slice(16), 2)));
  }

  return {
    settle,
    onEdge(isHigh, cycle) {
      if (isHigh) settle(cycle);
      else bits += cycle - lastEdge > longPulse ? '1' : '0';
      lastEdge = cycle;
    },
  };
}

/** `read` gives the share of the time since the last reading for which the pin was high. */
function createDutyMeter(): { onEdge: OnEdge; read: (cycle: number) => number } {
  let [level, lastEdge, lastReading, highCycles] = [false, 0, 0, 0];
  const onEdge: OnEdge = (isHigh, cycle) => {
    if (level) highCycles += cycle - lastEdge;
    [level, lastEdge] = [isHigh, cycle];
  };
  return {
    onEdge,
    read(cycle) {
      onEdge(level, cycle);
      const duty = highCycles / (cycle - lastReading);
      [highCycles, lastReading] = [0, cycle];
      return duty;
    },
  };
}

/** Intel HEX: each line has a length, an address, a type that is 0 for data, and the bytes. */
function parseHex(text: string): Uint16Array {
  const flash = new Uint8Array(32 * 1024);
  for (const line of text.trim().split(/\s+/)) {
    const record = Buffer.from(line.slice(1), 'hex');
    if (record[3] === 0) flash.set(record.subarray(4, 4 + record.readUInt8(0)), record.readUInt16BE(1));
  }
  return new Uint16Array(flash.buffer);
}
