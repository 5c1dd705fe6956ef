/** What the host does with keys in every list of them: revoking them, letting them back in, and pointing a screen elsewhere. */
import type { SpectatorAccess } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { Select } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';
import { attempt } from '../shell/toast.tsx';
import { when } from '../shell/words.ts';
import { call, useList, type ListedKey } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { titleOf } from '../table/modules.ts';
import './keys.css';

/** The key that a tournament's teams share is no one screen's. */
export function isScreen(key: ListedKey): key is ListedKey & SpectatorAccess {
  return key.role === 'spectator' && key.shared === undefined;
}

export function stateOf(key: ListedKey): string {
  return t(key.held ? 'phones.key.held' : key.online ? 'phones.key.online' : 'phones.key.offline');
}

interface Props {
  /** Whose key or invite it is. */
  readonly name: string;
  readonly id: string;
}

export function RevokeButton({ name, id }: Props): JSX.Element {
  return (
    <button aria-label={t('phones.revoke.name', { name })} onClick={() => attempt(call('DELETE /keys/:id', { id }))}>
      {t('phones.revoke')}
    </button>
  );
}

/** For a key or an invite that is held after a backup was restored. */
export function LetBackIn({ name, id, of }: Props & { readonly of: 'keys' | 'invites' }): JSX.Element {
  return (
    <button
      class="primary"
      data-held
      aria-label={t('phones.admit.name', { name })}
      onClick={() => attempt(call(`POST /${of}/:id/admit`, { id }))}
    >
      {t('phones.admit')}
    </button>
  );
}

export const WHOLE_TABLE = 'table';
const ELSEWHERE = 'elsewhere';

type Target = Omit<SpectatorAccess, 'role'>;

interface Targets {
  /** The ids of the targets, by their words. */
  readonly choices: Readonly<Record<string, string>>;
  readonly targets: Readonly<Record<string, Target>>;
}

/** What a screen can follow. In a game, that includes keeping to it, as beside one of a club's matches. */
export function useTargets(game: string | undefined): Targets {
  const boards = Object.keys(useTable().boards);
  const going = (useList('tournaments') ?? []).filter(({ over }) => !over).toReversed();
  const all: readonly { id: string; words: string; to: Target }[] = [
    { id: WHOLE_TABLE, words: t('phones.follows.table'), to: {} },
    ...boards.map((board) => ({
      id: `board ${board}`,
      words: t('phones.follows.board', { game: titleOf(board) }),
      to: { board },
    })),
    ...going.map(({ id, name }) => ({
      id: `tournament ${id}`,
      words: t('phones.follows.tournament', { name }),
      to: { tournament: id },
    })),
    ...(game ? [{ id: 'game', words: t('phones.follows.game'), to: { game } }] : []),
  ];
  return {
    choices: Object.fromEntries(all.map(({ id, words }) => [words, id])),
    targets: Object.fromEntries(all.map(({ id, to }) => [id, to])),
  };
}

interface WatcherProps {
  readonly issued: ListedKey & SpectatorAccess;
  /** Counts the screens from 1, since they have no names. */
  readonly number: number;
  /** The id of the game that the list is opened from, if any. */
  readonly game?: string;
}

export function WatcherRow({ issued, number, game }: WatcherProps): JSX.Element {
  const { choices, targets } = useTargets(game);
  const { id } = issued;
  const name = t('phones.screen.name', { number });
  const [followed = ELSEWHERE] =
    Object.entries(targets).find(
      ([, to]) => to.game === issued.game && to.board === issued.board && to.tournament === issued.tournament,
    ) ?? [];
  const elsewhere = t(
    issued.tournament
      ? 'phones.follows.a-tournament'
      : game
        ? 'phones.follows.another-game'
        : 'phones.follows.one-game',
  );
  const offered = Object.values(choices).includes(followed) ? choices : { ...choices, [elsewhere]: followed };

  function follow(target: string): Promise<unknown> | undefined {
    const to = targets[target];
    if (to?.tournament) return call('PATCH /keys/:id', { id, body: { tournament: to.tournament } });
    return to && call('PATCH /keys/:id', { id, body: to.game ? { game: to.game } : { board: to.board ?? null } });
  }

  return (
    <li>
      <span class="what">
        {name}
        <small>
          {stateOf(issued)} · {t('phones.invited', { time: when(issued.createdAt) })}
        </small>
      </span>
      {issued.held && <LetBackIn of="keys" id={id} name={name} />}
      <RevokeButton id={id} name={name} />
      <div class="whole-line" role="group" aria-label={name}>
        <Select label={t('phones.follows')} value={followed} choices={offered} onChange={follow} />
      </div>
    </li>
  );
}
