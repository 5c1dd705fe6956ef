/** The camera's picture, with the tray's edges to drag. */
import type { CameraSight, Tray } from '@tablelit/protocol';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../shell/say.ts';

/** The tray is at least this share of the picture, each way. */
const LEAST_SIDE = 0.1;

interface Props {
  readonly sight: CameraSight;
  readonly tray: Tray;
  readonly onMark: (tray: Tray) => void;
}

type Point = readonly [x: number, y: number];

function pointOf({ currentTarget, clientX, clientY }: TargetedPointerEvent<Element>): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const share = (value: number) => Math.round(100 * Math.min(1, Math.max(0, value))) / 100;
  return [share((clientX - left) / width), share((clientY - top) / height)];
}

function between([x, y]: Point, [u, v]: Point): Tray {
  return { left: Math.min(x, u), top: Math.min(y, v), right: Math.max(x, u), bottom: Math.max(y, v) };
}

/** What the camera sees, with the tray and the dice drawn over it. Dragging across it marks the tray. */
export function Picture({ sight, tray, onMark }: Props): JSX.Element {
  const { width, height, grey, found, reading } = sight;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drag, setDrag] = useState<readonly [Point, Point]>();

  useEffect(() => {
    const bytes = atob(grey);
    const image = new ImageData(width, height);
    image.data.fill(255);
    for (let at = 0; at < bytes.length; at++) {
      image.data[4 * at] = image.data[4 * at + 1] = image.data[4 * at + 2] = bytes.charCodeAt(at);
    }
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [grey, width, height]);

  const { left, top, right, bottom } = drag ? between(...drag) : tray;
  const outline = `M${left * width} ${top * height}H${right * width}V${bottom * height}H${left * width}Z`;
  return (
    <div
      class="camera-picture"
      role="img"
      aria-label={t('camera.picture')}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([pointOf(event), pointOf(event)]);
      }}
      onPointerMove={(event) => drag && setDrag([drag[0], pointOf(event)])}
      onPointerCancel={() => setDrag(undefined)}
      onPointerUp={(event) => {
        const marked = drag && between(drag[0], pointOf(event));
        setDrag(undefined);
        // Anything smaller was a tap.
        if (marked && Math.min(marked.right - marked.left, marked.bottom - marked.top) >= LEAST_SIDE) onMark(marked);
      }}
    >
      <canvas ref={canvas} width={width} height={height} />
      <svg viewBox={`0 0 ${width} ${height}`} class={reading.ok ? 'read' : 'refused'} aria-hidden="true">
        <path class="outside" d={`M0 0H${width}V${height}H0Z${outline}`} />
        <path class="tray" d={outline} />
        {found.map(({ x, y, size, angle, face }, index) => (
          <g key={index} class="found" transform={`translate(${x} ${y})`}>
            <rect
              x={-size / 2}
              y={-size / 2}
              width={size}
              height={size}
              transform={`rotate(${(angle * 180) / Math.PI})`}
            />
            <text y={y > size + width / 16 ? -0.8 * size : 0.8 * size + width / 20} font-size={width / 16}>
              {face}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}

const EDGES = ['left', 'right', 'top', 'bottom'] as const;

/** Marks the tray with no dragging. An edge stops short of the one opposite. */
export function TrayEdges({ tray, onMark }: Omit<Props, 'sight'>): JSX.Element {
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
          {t('camera.tray.edge', { edge })}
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
