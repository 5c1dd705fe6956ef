/** Opens what a wiring file names, and cuts its one chain of LEDs into each device's share. */
import type { Frame } from '@tablelit/devices';
import type { Strip } from '@tablelit/files';
import { ledCountOf, openPiBoard, switchesOf, type PiHardware } from '@tablelit/pi';
import type { GameDevice } from '@tablelit/protocol';
import { openWled } from '@tablelit/wled';

type Device = Omit<GameDevice, 'game'>;

export interface WiredDevices {
  /** The first device, with the whole chain for its lights. */
  readonly joined: Device;
  /** The rest, which only report their health and close. */
  readonly others: readonly Device[];
}

export function openDevices(hardware: PiHardware, strips: readonly Strip[]): WiredDevices {
  const controllers = strips.map((strip) =>
    strip.driver === 'wled' ? openWled({ address: strip.host, leds: strip.leds, gamma: hardware.gamma }) : undefined,
  );
  const wleds = controllers.filter((controller) => controller !== undefined);
  const needsPi = hardware.strips.length > 0 || switchesOf(hardware).length > 0;
  const first = (needsPi ? undefined : wleds[0]) ?? openPiBoard(hardware);
  const others = wleds.filter((wled) => wled !== first);
  const owners = controllers.map((controller) => controller ?? first);

  function show(frame: Frame): void {
    const shares = strips.map(({ leds }, index) => frame.slice(ledCountOf(strips.slice(0, index))).slice(0, leds));
    for (const device of [first, ...others]) device.lights.show(shares.filter((_, at) => owners[at] === device).flat());
  }

  return {
    joined: { ...first, lights: { show } },
    others: others.map((wled) => ({ ...wled, lights: undefined })),
  };
}
