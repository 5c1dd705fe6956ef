/** What a sound description still cannot do well on a given Pi. The rest of the board works, so these stop no start. */
import type { Fault } from './faults.ts';
import type { StripSpec } from './hardware.ts';
import { spiFrameBytes } from './lights/spi-encoding.ts';
import { bufferTooSmall } from './statuses.ts';

export interface PiTraits {
  /** 3 for a Pi 3. Undefined on a computer that is no Pi, where the file may be meant for any model. */
  readonly generation: number | undefined;
  /** `spidev.bufsiz`, which bounds one transfer. */
  readonly spiBufferBytes: number;
}

export interface Warning extends Fault {
  /** Otherwise the strip lights, though not always well. */
  readonly staysDark: boolean;
}

/** The SPI controllers that reach the header. A Pi 5's SPI4 can only be a target. */
function busesOf(generation: number): readonly number[] {
  if (generation >= 5) return [0, 1, 2, 3, 5];
  return generation === 4 ? [0, 1, 3, 4, 5, 6] : [0, 1];
}

export function warningsOf(strip: StripSpec, { generation, spiBufferBytes }: PiTraits): readonly Warning[] {
  const isPi5 = generation !== undefined && generation >= 5;
  if (strip.driver === 'pwm') {
    const message = 'A Pi 5 cannot drive a strip by PWM, so this one stays dark. Move it to SPI.';
    return isPi5 ? [{ path: ['driver'], message, staysDark: true }] : [];
  }
  const { bus, leds } = strip;
  const warnings: Warning[] = [];
  if (generation !== undefined && !busesOf(generation).includes(bus)) {
    const message = `This Pi's header has no SPI bus ${bus} that can drive a strip. Use bus ${isPi5 ? '0 or 1' : '0'}.`;
    warnings.push({ path: ['bus'], message, staysDark: true });
  } else if (bus !== 0 && !isPi5) {
    const message =
      `On a Pi 4 or older only SPI bus 0 has DMA, so the LEDs on bus ${bus} may flicker while the Pi is busy. ` +
      'Chain them onto bus 0, or use PWM or WLED.';
    warnings.push({ path: ['bus'], message, staysDark: false });
  }
  if (spiFrameBytes(leds) > spiBufferBytes)
    warnings.push({ path: ['leds'], message: bufferTooSmall(strip), staysDark: true });
  return warnings;
}
