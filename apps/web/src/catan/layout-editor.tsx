import { catanLayout, catanWords } from '@tablelit/controls';
import { catanPlaces, catanResources, type CatanBoard, type CatanPort, type CatanTile } from '@tablelit/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { capitalised, counted, listOf } from '../shell/words.ts';
import { Glyph } from './glyph.tsx';
import { Island } from './island.tsx';
import { PlacePicker } from './place-picker.tsx';

const { edgeBetween, endsOf, tileName } = catanLayout;
const TOKENS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

interface Props {
  readonly board: CatanBoard;
  /** A board with just what the box holds. */
  readonly box: CatanBoard;
  readonly onChange: (board: CatanBoard) => void;
}

/** For copying a cardboard set's layout: two taps a tile, row by row. */
export function LayoutEditor({ board, box, onChange }: Props): JSX.Element {
  const { tiles, coast } = catanPlaces(board.tiles);
  const [place, setPlace] = useState(tiles[0] ?? '');
  const tile = board.tiles.find((one) => tileName(one) === place);
  const port = board.ports.find(({ corners }) => edgeBetween(...corners) === place);
  const lit = new Map([...tiles, ...coast].map((one) => [one, capitalised(say(catanWords.describePlace(board, one)))]));

  function setTile(changes: Partial<CatanTile>, isDone: boolean): void {
    const laid = board.tiles.map((one) => (one === tile ? { ...one, ...changes } : one));
    if (laid.every(({ number }) => number === null)) return toast('An island needs a tile that is not a desert.');
    const robber = laid.filter(({ number }) => number === null).map(tileName)[0] ?? null;
    onChange({ tiles: laid, ports: board.ports, robber });
    if (isDone) setPlace(tiles[tiles.indexOf(place) + 1] ?? place);
  }

  function setPort(kind: CatanPort['kind'] | undefined, number = port?.number): void {
    const corners = endsOf(place);
    // Two ports at one corner would lie on top of each other.
    const apart = board.ports.filter((one) => !one.corners.some((corner) => corners.includes(corner)));
    const ports = kind
      ? [...apart, { kind, corners, ...(kind !== 'any' && number && { number }) }]
      : board.ports.filter((one) => one !== port);
    onChange({ tiles: board.tiles, ports, robber: board.robber });
  }

  const option = (key: string | number, isOn: boolean, onClick: () => void, picture?: JSX.Element) => (
    <button key={key} type="button" aria-pressed={isOn} onClick={onClick}>
      {picture} {key}
    </button>
  );

  return (
    <div class="stack layout-editor">
      <PlacePicker
        board={board}
        label="Your layout"
        places={[...lit.keys()]}
        lit={lit}
        chosen={place}
        onPick={setPlace}
      >
        <Island board={board} />
      </PlacePicker>
      <p class="soft" role="status">
        {tile
          ? `Tile ${tiles.indexOf(place) + 1} of ${tiles.length}: choose its land, then its number. Tap the coast for a port.`
          : 'Choose the port on this stretch of coast.'}
      </p>
      <div class="options" role="group" aria-label={tile ? 'Land' : 'Port'}>
        {catanResources.map((resource) =>
          option(
            resource,
            resource === (tile?.resource ?? port?.kind),
            () => (tile ? setTile({ resource, number: tile.number ?? 2 }, false) : setPort(resource)),
            <Glyph of={resource} />,
          ),
        )}
        {tile &&
          option(
            'desert',
            tile.number === null,
            () => setTile({ resource: 'desert', number: null }, true),
            <Glyph of="desert" />,
          )}
        {!tile && [
          option('3:1', port?.kind === 'any', () => setPort('any')),
          option('no port', !port, () => setPort(undefined)),
        ]}
      </div>
      {(tile ? tile.number !== null : port && port.kind !== 'any' && box.ports.some(({ number }) => number)) && (
        <div class="options numbers" role="group" aria-label="Number">
          {TOKENS.map((number) =>
            option(number, number === (tile ?? port)?.number, () =>
              tile ? setTile({ number }, true) : setPort(port?.kind, number),
            ),
          )}
        </div>
      )}
      <Tally board={board} box={box} />
      {board.ports.length === 0 && box.ports.length > 0 && (
        <button type="button" onClick={() => onChange({ ...board, ports: box.ports })}>
          Use this board's own ports
        </button>
      )}
    </div>
  );
}

/** Any layout is allowed, but using more of something than the box holds, or fewer ports, is usually a slip. */
function Tally({ board, box }: Omit<Props, 'onChange'>): JSX.Element {
  const parts = ({ tiles, ports }: CatanBoard) => [
    ...tiles.flatMap(({ resource, number }) => [`${resource} tiles`, ...(number ? [`${number}s`] : [])]),
    ...ports.map(({ kind }) => `${kind === 'any' ? '3:1' : kind} ports`),
  ];
  const count = (from: CatanBoard, part: string) => parts(from).filter((other) => other === part).length;
  const surplus = [...new Set(parts(board))].filter((part) => count(board, part) > count(box, part));
  const missing = box.ports.length - board.ports.length;
  return (
    <div class="advice" role="status">
      {surplus.length > 0 && <p>So far this has more {listOf(surplus)} than the box holds.</p>}
      {missing > 0 && <p>{counted(missing, 'port')} to go. Tap the coast where one lies.</p>}
    </div>
  );
}
