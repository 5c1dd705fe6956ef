import { BLACK, channelsOf, makeColor, mix } from '@tablelit/controls';
import type { JSX } from 'preact';
import { Glow } from '../shell/icon.tsx';

interface Props {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly color: number;
  /** Lifts a dim light, over a board that is not black. */
  readonly gain?: number;
}

/** A dim light is its full colour, thinned, so that the board shows through as it would. */
export function Led({ x, y, size, color, gain = 1 }: Props): JSX.Element {
  const strength = Math.max(...channelsOf(color)) / 255;
  const hue = makeColor(strength > 0 ? mix(BLACK, color, 1 / strength) : BLACK);
  return (
    <g transform={`translate(${x} ${y})`}>
      {strength > 0.35 && <Glow color={hue} radius={size * 2.6} strength={0.8 * strength} />}
      <circle
        class="lamp"
        r={size}
        fill={hue}
        fill-opacity={Math.min(1, gain * strength)}
        stroke="#d9d0ff30"
        stroke-width="1.5"
      />
      {strength > 0.35 && <circle r={size * 0.55} fill="#fff" opacity={0.35 * strength ** 2} />}
    </g>
  );
}
