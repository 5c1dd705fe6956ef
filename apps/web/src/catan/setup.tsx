import { catanPegs, type CatanPanel } from '@tablelit/controls';
import {
  catan,
  catanResources,
  type CatanBoard,
  type CatanMode,
  type CatanOptions,
  type CatanResource,
} from '@tablelit/core';
import type { Key } from '@tablelit/messages';
import type { NewPlayer } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isTaken, SeatFields, SeatPicker, useSeating } from '../people/seats.tsx';
import type { SetupProps } from '../screens.ts';
import { Choice, choicesOf, fieldsOf, Select, Switch } from '../shell/fields.tsx';
import { Icon } from '../shell/icon.tsx';
import { ColorAdvice } from '../shell/player-fields.tsx';
import { useKept } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { playerName } from '../shell/words.ts';
import { usePanel } from '../table/live.ts';
import { Island, viewBoxOf } from './island.tsx';
import { LayoutEditor } from './layout-editor.tsx';
import './play.css';

/** By the key of each one's name. */
type Boards = Readonly<Partial<Record<Key, Partial<CatanOptions>>>>;

const BOARDS: Boards = {
  'catan.setup.board.standard': { board: 'standard' },
  'catan.setup.board.standard-shuffled': { board: 'standard', tokens: 'shuffled' },
  'catan.setup.board.beginner': { board: 'beginner' },
  'catan.setup.board.six-tile': { board: 'six-tile' },
};

const LARGE_BOARDS: Boards = {
  'catan.setup.board.extended': { board: 'extended' },
  'catan.setup.board.extended-shuffled': { board: 'extended', tokens: 'shuffled' },
};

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
  const boards: Boards = {
    // Without its name, Play again leaves the tiles as they lie on the pegs.
    ...(pegs && hasRoom(pegs, count) && { 'catan.setup.board.pegs': { board: { ...pegs, name: undefined } } }),
    ...(count > 4 ? LARGE_BOARDS : BOARDS),
  };
  const offered = Object.keys(boards) as [Key, ...Key[]];
  const choice = offered.find((key) => key === boardName) ?? offered[0];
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
        <h2>{t('catan.setup.who')}</h2>
        <Choice
          label={t('catan.setup.players')}
          option="players"
          choices={choicesOf([2, 3, 4, 5, 6])}
          {...field('count')}
        />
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
        <Choice
          label={t('catan.setup.cards')}
          option="mode"
          choices={{ [t('catan.setup.cards.on-screen')]: 'full', [t('catan.setup.cards.real')]: 'tabletop' }}
          {...field('mode')}
        />
        {mode === 'tabletop' && (
          <>
            <Select
              label={t('catan.setup.first')}
              option="first"
              choices={Object.fromEntries(
                shown.map(({ seat }) => [
                  t('catan.setup.first.seat', { number: seat + 1, name: playerName(shown, seat) }),
                  seat,
                ]),
              )}
              {...field('first')}
            />
            <Switch
              label={t('catan.setup.checks')}
              option="rules.checks"
              hint={t('catan.setup.checks.hint')}
              {...field('checks')}
            />
          </>
        )}
      </section>
      <section class="card group">
        <h2>{t('catan.setup.island')}</h2>
        <Select
          label={t('catan.setup.board')}
          option="board"
          choices={Object.fromEntries(offered.map((key) => [t(key), key]))}
          {...field('boardName')}
        />
        <div class="advice" role="status">
          {pegs && !catanPegs.haveSameShape(pegs, board) && <p>{t('catan.setup.misfit')}</p>}
        </div>
        <Switch label={t('catan.setup.own')} hint={t('catan.setup.own.hint')} {...field('isOwn')} />
        {isOwn ? (
          <LayoutEditor
            key={shape}
            board={board}
            box={dealt}
            onChange={(own) => fill({ layouts: { ...layouts, [shape]: own } })}
          />
        ) : (
          <svg class="catan" viewBox={viewBoxOf(board)} role="img" aria-label={t('catan.setup.picture')}>
            <Island board={board} />
          </svg>
        )}
        {!isOwn && ['standard', 'extended'].some((name) => name === boards[choice]?.board) && (
          <button type="button" onClick={() => fill({ seed: freshSeed() })}>
            <Icon name="shuffle" /> {t('catan.setup.shuffle')}
          </button>
        )}
        {!isOwn &&
          isSmall &&
          ports.map(({ kind, number = 0 }, index) => (
            <Select
              key={number}
              label={t('catan.setup.port', { number })}
              value={kind}
              choices={Object.fromEntries(
                catanResources.map((resource) => [t('catan.resource', { resource }), resource]),
              )}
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
