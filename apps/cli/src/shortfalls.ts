import { ludoLayout } from '@tablelit/controls';
import type { Config } from '@tablelit/files/config';

/** A half-built board may run, but its owner should know what it cannot do. */
export function ludoShortfalls(wiring: Config['serial']): readonly string[] {
  if (!wiring) return [];
  const { LED_COUNT } = ludoLayout;
  const buttons = wiring.buttons.filter((pin) => pin !== null).length;
  return [
    ...(wiring.ledCount < LED_COUNT
      ? [`Ludo has ${LED_COUNT} lights, and serial.ledCount shows only the first ${wiring.ledCount}.`]
      : []),
    ...(buttons < 2 ? ['Starting a game on the board takes two buttons, and serial.buttons has fewer.'] : []),
  ];
}
