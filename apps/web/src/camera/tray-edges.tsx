import type { Tray } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { capitalised } from '../shell/words.ts';
import { LEAST_SIDE } from './picture.tsx';

const EDGES = ['left', 'right', 'top', 'bottom'] as const;

/** Marks the tray with no dragging. An edge stops short of the one opposite. */
export function TrayEdges({
  tray,
  onMark,
}: {
  readonly tray: Tray;
  readonly onMark: (tray: Tray) => void;
}): JSX.Element {
  const limited = (edge: keyof Tray, share: number) =>
    ({
      left: Math.min(share, tray.right - LEAST_SIDE),
      right: Math.max(share, tray.left + LEAST_SIDE),
      top: Math.min(share, tray.bottom - LEAST_SIDE),
      bottom: Math.max(share, tray.top + LEAST_SIDE),
    })[edge];
  return (
    <div class="tray-edges">
      {EDGES.map((edge) => (
        <label key={edge}>
          {capitalised(edge)} edge
          <input
            type="range"
            min="0"
            max="100"
            value={Math.round(100 * tray[edge])}
            onInput={({ currentTarget }) => {
              const percent = Math.round(100 * limited(edge, currentTarget.valueAsNumber / 100));
              currentTarget.valueAsNumber = percent;
              onMark({ ...tray, [edge]: percent / 100 });
            }}
          />
        </label>
      ))}
    </div>
  );
}
