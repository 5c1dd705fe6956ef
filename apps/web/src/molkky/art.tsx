import type { JSX } from 'preact';
import { Glow } from '../shell/icon.tsx';

/** Back row first, so that the nearer pins cover it. */
const ROWS = [
  [7, 9, 8],
  [5, 11, 12, 6],
  [3, 10, 4],
  [1, 2],
];

export function Art(): JSX.Element {
  return (
    <svg viewBox="-590 10 1180 513" aria-hidden="true" style={{ background: '#17493a' }}>
      <g transform="translate(0 380) scale(1 .45)">
        <Glow color="#9be28a" radius={520} strength={0.6} />
      </g>
      {ROWS.flatMap((row, depth) =>
        row.map((pin, place) => (
          <g key={pin} transform={`translate(${(place - (row.length - 1) / 2) * 104} ${84 + 76 * depth})`}>
            <path d="M-48 0v150a48 20 0 0 0 96 0V0z" fill="#d9ad6c" stroke="#7a5526" stroke-width="2" />
            <ellipse rx="48" ry="44" fill="#fbe9c4" stroke="#7a5526" stroke-width="2" />
            <text y="17" font-size="50" font-weight="600" text-anchor="middle" fill="#4a2e0d">
              {pin}
            </text>
          </g>
        )),
      )}
      <rect
        x="190"
        y="430"
        width="220"
        height="62"
        rx="14"
        transform="rotate(-24 300 460)"
        fill="#e8c488"
        stroke="#7a5526"
        stroke-width="2"
      />
    </svg>
  );
}
