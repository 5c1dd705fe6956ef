import { catanPegs, type CatanPanel } from '@tablelit/controls';
import {
  catan,
  catanResources,
  type CatanBoard,
  type CatanMode,
  type CatanOptions,
  type CatanResource,
} from '@tablelit/core';
import type { NewPlayer } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isTaken, SeatFields, SeatPicker, useSeating } from '../people/seats.tsx';
import type { SetupProps } from '../screens.ts';
import { Choice, choicesOf, fieldsOf, Select, Switch } from '../shell/fields.tsx';
import { Icon } from '../shell/icon.tsx';
import { ColorAdvice } from '../shell/player-fields.tsx';
import { useKept } from '../shell/route.ts';
import { playerName } from '../shell/words.ts';
import { usePanel } from '../table/live.ts';
import { Island, viewBoxOf } from './island.tsx';
import { LayoutEditor } from './layout-editor.tsx';
import './play.css';

const BOARDS = {
  Standard: { board: 'standard' },
  'Standard, numbers shuffled': { board: 'standard', tokens: 'shuffled' },
  Beginner: { board: 'beginner' },
  'Six tiles': { board: 'six-tile' },
} as const;

const LARGE_BOARDS = {
  Extended: { board: 'extended' },
  'Extended, numbers shuffled': { board: 'extended', tokens: 'shuffled' },
} as const;

const freshSeed = () => Math.floor(Math.random() * 2 ** 32);

const BLANK_FORM = {
  count: 4,
  seated: [0, 1, 2, 3, 4, 5].map((seat): NewPlayer => ({ seat })),
  mode: 'full' as CatanMode,
  first: 0,
  checks: true,
  boardName: '',
  portResources: undefined as readonly CatanResource[] | undefined,
  isOwn: false,
  /** By the island's shape, so that a look at another board loses nothing that was entered. */
  layouts: {} as Readonly<Record<string, CatanBoard>>,
};

/** A peg board may have any shape, and too few corners for this many. */
function hasRoom(board: CatanBoard, players: number): boolean {
  try {
    catan.complete({ players, board });
    return players <= 4 || board.tiles.length >= 30;
  } catch {
    return false;
  }
}

export function Setup({ settings, rules, children, onStart }: SetupProps): JSX.Element {
  const [form, setForm] = useKept('catanSetup', { ...BLANK_FORM, seed: freshSeed() });
  const fill = (changes: Partial<typeof form>) => setForm((before) => ({ ...before, ...changes }));
  const { count, seated, mode, checks, boardName, seed, portResources, isOwn, layouts } = form;
  const first = form.first < count ? form.first : 0;

  const panel = usePanel('catan') as CatanPanel | undefined;
  const pegs = panel?.isDrawn === false ? panel.board : undefined;
  const boards: Readonly<Record<string, Partial<CatanOptions>>> = {
    // Without its name, Play again leaves the tiles as they lie on the pegs.
    ...(pegs && hasRoom(pegs, count) && { 'The peg board': { board: { ...pegs, name: undefined } } }),
    ...(count > 4 ? LARGE_BOARDS : BOARDS),
  };
  const choice = boardName in boards ? boardName : (Object.keys(boards)[0] ?? '');
  const field = fieldsOf({ ...form, first, boardName: choice }, fill);
  const isSmall = boards[choice]?.board === 'six-tile';
  const dealt = useMemo(
    () =>
      catan.complete({ players: count, seed, ...boards[choice], ...(isSmall && { portResources }) })
        .board as CatanBoard,
    [choice, seed, portResources],
  );
  const { tiles, ports, robber } = dealt;
  const shape = catanPegs.pegsOf(dealt).tiles.join(' ');
  // The coast starts bare, since a cardboard set's ports seldom lie where the dealt ones do.
  const board = isOwn ? (layouts[shape] ?? { tiles, ports: [], robber }) : dealt;
  // A bot cannot hold real cards.
  const drafts = seated.map((player) => (mode === 'full' ? player : { ...player, bot: undefined }));
  const playing = drafts.slice(0, count);
  const seating = useSeating(playing, settings);
  const { shown } = seating;
  // Someone who is seated past the last player makes the game larger.
  const change = (seat: number, changes: Partial<NewPlayer>) =>
    setForm((before) => ({
      ...before,
      count: Math.max(before.count, seat + 1),
      seated: before.seated.map((one) => (one.seat === seat ? { ...one, ...changes } : one)),
    }));

  function start(event: Event): void {
    event.preventDefault();
    const options = { players: count, mode, board, rules: { ...rules, checks: checks || mode === 'full' } };
    onStart({ options: mode === 'tabletop' ? { ...options, first } : options, players: seating.players });
  }

  return (
    <form class="stack" onSubmit={start}>
      <section class="card group">
        <h2>Who is playing?</h2>
        <Choice label="Players" choices={choicesOf([2, 3, 4, 5, 6])} {...field('count')} />
        <SeatPicker
          seating={seating}
          free={drafts.find((draft) => draft.seat >= count || !isTaken(draft))?.seat}
          onChange={(seat, changes) => change(seat, { ...changes, bot: undefined })}
        />
        {playing.map((draft) => (
          <SeatFields
            key={draft.seat}
            seating={seating}
            draft={draft}
            settings={settings}
            botsOf={mode === 'full' && 'catan'}
            onChange={(changes) => change(draft.seat, changes)}
          />
        ))}
        <ColorAdvice players={shown} />
        <Choice label="Cards are" choices={{ 'On screen': 'full', Real: 'tabletop' }} {...field('mode')} />
        {mode === 'tabletop' && (
          <>
            <Select
              label="Who starts"
              choices={Object.fromEntries(shown.map(({ seat }) => [`${seat + 1}. ${playerName(shown, seat)}`, seat]))}
              {...field('first')}
            />
            <Switch
              label="Check the pieces"
              hint="Distance, connection and piece limits. Your cards stay on the table."
              {...field('checks')}
            />
          </>
        )}
      </section>
      <section class="card group">
        <h2>The island</h2>
        <Select label="Board" choices={choicesOf(Object.keys(boards))} {...field('boardName')} />
        <div class="advice" role="status">
          {pegs && !catanPegs.haveSameShape(pegs, board) && (
            <p>
              The peg board cannot show this island. To leave the pegs their game, switch off "Play it on the board".
            </p>
          )}
        </div>
        <Switch label="Enter my own layout" hint="Copy the one on your table." {...field('isOwn')} />
        {isOwn ? (
          <LayoutEditor
            key={shape}
            board={board}
            box={dealt}
            onChange={(own) => fill({ layouts: { ...layouts, [shape]: own } })}
          />
        ) : (
          <svg class="catan" viewBox={viewBoxOf(board)} role="img" aria-label="The board">
            <Island board={board} />
          </svg>
        )}
        {!isOwn && ['standard', 'extended'].some((name) => name === boards[choice]?.board) && (
          <button type="button" onClick={() => fill({ seed: freshSeed() })}>
            <Icon name="shuffle" /> Shuffle again
          </button>
        )}
        {!isOwn &&
          isSmall &&
          ports.map(({ kind, number = 0 }, index) => (
            <Select
              key={number}
              label={`Port ${number} pays`}
              value={kind}
              choices={choicesOf(catanResources)}
              onChange={(resource) =>
                fill({ portResources: ports.map((port) => port.kind).with(index, resource) as CatanResource[] })
              }
            />
          ))}
      </section>
      {children}
    </form>
  );
}
