import { catanLayout, catanWords } from '@tablelit/controls';
import { catanPlaces, catanResources, type CatanBoard, type CatanPort, type CatanTile } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { capitalised } from '../shell/words.ts';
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
    if (laid.every(({ number }) => number === null)) return toast(phrase('catan.layout.all-desert'));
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

  const option = (
    key: string | number,
    label: string | number,
    isOn: boolean,
    onClick: () => void,
    picture?: JSX.Element,
  ) => (
    <button key={key} type="button" aria-pressed={isOn} onClick={onClick}>
      {picture} {label}
    </button>
  );

  return (
    <div class="stack layout-editor">
      <PlacePicker
        board={board}
        label={t('catan.layout.picture')}
        places={[...lit.keys()]}
        lit={lit}
        chosen={place}
        onPick={setPlace}
      >
        <Island board={board} />
      </PlacePicker>
      <p class="soft" role="status">
        {tile
          ? t('catan.layout.ask-tile', { number: tiles.indexOf(place) + 1, count: tiles.length })
          : t('catan.layout.ask-port')}
      </p>
      <div class="options" role="group" aria-label={t(tile ? 'catan.layout.land' : 'catan.layout.port')}>
        {catanResources.map((resource) =>
          option(
            resource,
            t('catan.resource', { resource }),
            resource === (tile?.resource ?? port?.kind),
            () => (tile ? setTile({ resource, number: tile.number ?? 2 }, false) : setPort(resource)),
            <Glyph of={resource} />,
          ),
        )}
        {tile &&
          option(
            'desert',
            t('catan.resource', { resource: 'desert' }),
            tile.number === null,
            () => setTile({ resource: 'desert', number: null }, true),
            <Glyph of="desert" />,
          )}
        {!tile && [
          option('any', '3:1', port?.kind === 'any', () => setPort('any')),
          option('none', t('catan.layout.no-port'), !port, () => setPort(undefined)),
        ]}
      </div>
      {(tile ? tile.number !== null : port && port.kind !== 'any' && box.ports.some(({ number }) => number)) && (
        <div class="options numbers" role="group" aria-label={t('catan.layout.number')}>
          {TOKENS.map((number) =>
            option(number, number, number === (tile ?? port)?.number, () =>
              tile ? setTile({ number }, true) : setPort(port?.kind, number),
            ),
          )}
        </div>
      )}
      <Tally board={board} box={box} />
      {board.ports.length === 0 && box.ports.length > 0 && (
        <button type="button" onClick={() => onChange({ ...board, ports: box.ports })}>
          {t('catan.layout.usual-ports')}
        </button>
      )}
    </div>
  );
}

/** Any layout is allowed, but using more of something than the box holds, or fewer ports, is usually a slip. */
function Tally({ board, box }: Omit<Props, 'onChange'>): JSX.Element {
  const parts = ({ tiles, ports }: CatanBoard) => [
    ...tiles.flatMap(({ resource, number }) => [
      { id: `${resource} tile`, text: phrase('catan.layout.surplus.tiles', { resource }) },
      ...(number ? [{ id: String(number), text: phrase('catan.layout.surplus.numbers', { number }) }] : []),
    ]),
    ...ports.map(({ kind }) => ({ id: `${kind} port`, text: phrase('catan.layout.surplus.ports', { kind }) })),
  ];
  const [laid, boxed] = [parts(board), parts(box)];
  const count = (from: typeof laid, id: string) => from.filter((part) => part.id === id).length;
  const surplus = new Map(
    laid.filter(({ id }) => count(laid, id) > count(boxed, id)).map(({ id, text }) => [id, text]),
  );
  const missing = box.ports.length - board.ports.length;
  return (
    <div class="advice" role="status">
      {surplus.size > 0 && <p>{t('catan.layout.surplus', { parts: [...surplus.values()] })}</p>}
      {missing > 0 && <p>{t('catan.layout.ports-left', { count: missing })}</p>}
    </div>
  );
}
