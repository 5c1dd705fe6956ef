/** One game in the list. */
import type { Player } from '@tablelit/protocol';
import { Dot, playerName, t } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { change } from '../board/changes.ts';
import { useWork } from '../work.tsx';
import { Counts } from './counts.tsx';
import { download } from './download.ts';
import type { Contents, Game } from './open.ts';

interface Props {
  readonly game: Game;
  readonly isCurrent: boolean;
  readonly isHosted: boolean;
  readonly seats: readonly Player[];
  readonly onChange: () => void;
}

const STATES = {
  playing: 'chip.game.playing',
  aside: 'chip.game.aside',
  finished: 'chip.game.finished',
  moved: 'chip.game.moved',
  damaged: 'chip.game.damaged',
} as const;

function stateOf({ game: { contents, isClosed }, isCurrent, isHosted }: Props): keyof typeof STATES {
  if (!contents || contents.isDamaged) return 'damaged';
  if (contents.result) return 'finished';
  if (isClosed) return 'moved';
  return isCurrent && !isHosted ? 'playing' : 'aside';
}

/** The board lights every game in its own colours, whichever a record brought. */
function playersOf({ record: { options, meta } }: Contents, seats: readonly Player[]): readonly Player[] {
  return seats
    .filter(({ seat }) => options.seats.includes(seat))
    .map((player) => ({ ...player, name: meta?.players?.find(({ seat }) => seat === player.seat)?.name }));
}

export function GameItem(props: Props): JSX.Element {
  const { game, isHosted, seats, onChange } = props;
  const { contents, stream } = game;
  const { run, isBusy, outcome } = useWork();
  const state = stateOf(props);
  const players = contents ? playersOf(contents, seats) : [];
  const takeUp = () => change('takeUp', () => ({ stream })).finally(onChange);
  return (
    <li class="stack">
      <h3 class={state === 'playing' ? 'badge lit' : 'badge'}>{t(STATES[state])}</h3>
      {state === 'damaged' && <p>{t(contents ? 'chip.game.damaged.part' : 'chip.game.damaged.all')}</p>}
      {contents && (
        <>
          <Seats players={players} ranking={contents.result?.ranking} />
          <details>
            <summary>{t('chip.game.statistics')}</summary>
            <Counts games={[contents.statistics]} players={players} />
          </details>
          <div class="row">
            {state === 'aside' && !isHosted && (
              <button class="primary" aria-disabled={isBusy} onClick={() => void run(takeUp)}>
                {t('chip.game.take-up')}
              </button>
            )}
            <button aria-disabled={isBusy} onClick={() => void run(() => download(game, seats))}>
              {t('chip.game.download')}
            </button>
          </div>
        </>
      )}
      {outcome}
    </li>
  );
}

interface SeatsProps {
  readonly players: readonly Player[];
  readonly ranking: readonly (readonly number[])[] | undefined;
}

function Seats({ players, ranking = [] }: SeatsProps): JSX.Element {
  const placed = players.map((player) => ({
    ...player,
    name: playerName(players, player.seat),
    place: ranking.findIndex((side) => side.includes(player.seat)) + 1,
  }));
  return (
    <p class="row seats">
      {placed
        .sort((one, other) => one.place - other.place)
        .map(({ seat, color, name, place }) => (
          <span key={seat}>
            <Dot color={color} /> <bdi>{place ? t('chip.game.placed', { place, name }) : name}</bdi>
          </span>
        ))}
    </p>
  );
}
