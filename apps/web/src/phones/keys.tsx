/** What the host does with keys in every list of them: revoking them, letting them back in, and pointing a screen elsewhere. */
import type { SpectatorAccess } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { choicesOf, Select } from '../shell/fields.tsx';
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
  return key.held ? 'On hold' : key.online ? 'Connected' : 'Not connected';
}

interface Props {
  /** Whose key or invite it is. */
  readonly name: string;
  readonly id: string;
}

export function RevokeButton({ name, id }: Props): JSX.Element {
  return (
    <button aria-label={`Revoke ${name}`} onClick={() => attempt(call('DELETE /keys/:id', { id }))}>
      Revoke
    </button>
  );
}

/** For a key or an invite that is held after a backup was restored. */
export function LetBackIn({ name, id, of }: Props & { readonly of: 'keys' | 'invites' }): JSX.Element {
  return (
    <button
      class="primary"
      data-held
      aria-label={`Let back in: ${name}`}
      onClick={() => attempt(call(`POST /${of}/:id/admit`, { id }))}
    >
      Let back in
    </button>
  );
}

export const WHOLE_TABLE = 'The whole table';

interface Targets {
  readonly choices: Readonly<Record<string, string>>;
  /** By their words. */
  readonly targets: Readonly<Record<string, Omit<SpectatorAccess, 'role'>>>;
}

/** What a screen can follow. In a game, that includes keeping to it, as beside one of a club's matches. */
export function useTargets(game: string | undefined): Targets {
  const boards = Object.keys(useTable().boards).map((board) => [`The ${titleOf(board)} board`, { board }] as const);
  const going = (useList('tournaments') ?? []).filter(({ over }) => !over).toReversed();
  const targets = {
    [WHOLE_TABLE]: {},
    ...Object.fromEntries(boards),
    ...Object.fromEntries(going.map(({ id, name }) => [`The tournament “${name}”`, { tournament: id }])),
    ...(game && { 'This game and its sequels': { game } }),
  };
  return { choices: choicesOf(Object.keys(targets)), targets };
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
  const name = `Screen ${number}`;
  const [followed = issued.tournament ? 'A tournament' : game ? 'Another game' : 'One game'] =
    Object.entries(targets).find(
      ([, to]) => to.game === issued.game && to.board === issued.board && to.tournament === issued.tournament,
    ) ?? [];

  function follow(words: string): Promise<unknown> | undefined {
    const to = targets[words];
    if (to?.tournament) return call('PATCH /keys/:id', { id, body: { tournament: to.tournament } });
    return to && call('PATCH /keys/:id', { id, body: to.game ? { game: to.game } : { board: to.board ?? null } });
  }

  return (
    <li>
      <span class="what">
        {name}
        <small>
          {stateOf(issued)} · Invited {when(issued.createdAt)}
        </small>
      </span>
      {issued.held && <LetBackIn of="keys" id={id} name={name} />}
      <RevokeButton id={id} name={name} />
      <div class="whole-line" role="group" aria-label={name}>
        <Select label="Follows" value={followed} choices={choices} onChange={follow} />
      </div>
    </li>
  );
}
