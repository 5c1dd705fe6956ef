import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  /** Front row first. */
  readonly rows: readonly (readonly number[])[];
  readonly fallen: readonly number[];
  readonly doubted?: readonly number[];
  /** Whether a second tap means something of its own. */
  readonly repeats?: true;
  /** Without it, the pins are only shown. */
  readonly onTap?: (pin: number) => void;
}

/** The pins as the thrower sees them, the front row nearest. */
export function Formation({ label, rows, fallen, doubted = [], repeats, onTap }: Props): JSX.Element {
  // A Mölkkout's five stand one behind another, which a phone has no height for.
  const shown = rows.every((row) => row.length === 1) ? [rows.flat()] : rows.toReversed();
  return (
    <div class="formation" role="group" aria-label={label}>
      {shown.map((row, index) => (
        <div key={index}>
          {row.map((pin) => (
            <button
              key={pin}
              type="button"
              class={doubted.includes(pin) ? 'pin doubted' : 'pin'}
              aria-label={doubted.includes(pin) ? `Pin ${pin}, in doubt` : `Pin ${pin}`}
              aria-pressed={fallen.includes(pin)}
              data-repeats={repeats}
              aria-disabled={!onTap}
              onClick={() => onTap?.(pin)}
            >
              {pin}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

export function toggled(pins: readonly number[], pin: number): readonly number[] {
  return pins.includes(pin) ? pins.filter((other) => other !== pin) : [...pins, pin];
}
