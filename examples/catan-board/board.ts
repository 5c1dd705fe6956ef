/** Draws any view of a game of Catan as an SVG. */
import { catanGeometry, type CatanPlace, type CatanView, type Point } from 'tablelit/catan';

const SEATS = ['#d62828', '#1d5fd1', '#ffffff', '#f77f00', '#7b2cbf', '#00c2a8'];
const PAINTS = {
  wood: '#3f8a4a',
  brick: '#c8714a',
  sheep: '#a9d670',
  wheat: '#f0cd5a',
  ore: '#9aa1ad',
  desert: '#e3d3a3',
  any: '#fdf6e3',
};
const SETTLEMENT = 'M-18 16V-6L0-22 18-6V16Z';
const CITY = 'M-26 20V-14L-12-30 2-14V-4H26V20Z';
const ROBBER = 'M-72 26-62-8A16 16 0 1 1-50-8L-40 26Z';

const listed = (points: readonly Point[]) => points.map(({ x, y }) => `${x},${y}`).join(' ');

function line(points: readonly Point[], color: string, width: number): string {
  return `<polyline points="${listed(points)}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
}

function disc({ x, y }: Point, label: string | number, fill: string, ink = '#222'): string {
  return `<circle cx="${x}" cy="${y}" r="32" fill="${fill}"/><text x="${x}" y="${y + 10}" fill="${ink}">${label}</text>`;
}

function piece({ id, x, y }: CatanPlace, shape: string, fill: string): string {
  return `<path id="${id}" d="${shape}" transform="translate(${x} ${y})" fill="${fill}" stroke="#222" stroke-width="4"/>`;
}

export function drawBoard({ board, players, robber }: CatanView): string {
  const { tiles, ports, bounds, at } = catanGeometry(board);
  const colorOf = (seat: number) => SEATS[seat] ?? 'grey';
  const layers = [
    ports.flatMap((port) => port.corners.map((corner) => line([at(corner), port], '#8a6b45', 8))),
    ports.map((port) => disc(port, port.number ?? (port.kind === 'any' ? '3:1' : '2:1'), PAINTS[port.kind])),
    tiles.map(
      ({ outline, resource }) =>
        `<polygon points="${listed(outline)}" fill="${PAINTS[resource]}" stroke="#f3e6bf" stroke-width="8"/>`,
    ),
    tiles.flatMap((tile) =>
      tile.number ? disc(tile, tile.number, '#fdf6e3', [6, 8].includes(tile.number) ? '#c1121f' : '#222') : [],
    ),
    players.flatMap(({ roads }) => roads.map((id) => line(at(id).outline, '#222', 18))),
    players.flatMap(({ seat, roads }) => roads.map((id) => line(at(id).outline, colorOf(seat), 11))),
    players.flatMap(({ seat, settlements }) => settlements.map((id) => piece(at(id), SETTLEMENT, colorOf(seat)))),
    players.flatMap(({ seat, cities }) => cities.map((id) => piece(at(id), CITY, colorOf(seat)))),
    robber ? [piece(at(robber), ROBBER, '#222')] : [],
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}"
    style="background: #7cc0e0; font: bold 28px sans-serif; text-anchor: middle; stroke-linecap: round">
${layers.flat().join('\n')}
</svg>`;
}
