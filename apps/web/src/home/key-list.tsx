import type { GameSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { gameOf } from '../phones/keys.ts';
import { LetBackIn, RevokeButton } from '../phones/row-button.tsx';
import { namesOf, when } from '../shell/words.ts';
import { useList, type ListedKey } from '../table/api.ts';

export function KeyList({ games }: { readonly games: readonly GameSummary[] }): JSX.Element | null {
  const keys = useList('keys');
  if (!keys?.length) return null;
  return (
    <section class="card stack">
      <h2>Who has a key</h2>
      {keys.some(({ held }) => held) && (
        <p class="soft">A key on hold came back with a backup. You may have revoked it since.</p>
      )}
      <ul class="list">
        {keys.toReversed().map((key) => {
          const holder = holderOf(key, games.find(({ id }) => id === gameOf(key))?.players ?? []);
          return (
            <li key={key.id}>
              <span class="what">
                {holder}
                <small>
                  {key.held && 'On hold · '}
                  {key.online && 'Connected · '}Invited {when(key.createdAt)}
                </small>
              </span>
              <div class={key.held && 'row'}>
                {key.held && <LetBackIn of="keys" id={key.id} name={holder} />}
                <RevokeButton id={key.id} name={holder} />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function holderOf(key: ListedKey, players: GameSummary['players']): string {
  if (key.role === 'seat') return `${namesOf(players, key.seats)}'s phone`;
  if (key.role === 'gateway') return 'A gateway';
  return players.length > 0 ? `Someone watching ${namesOf(players)}` : 'Someone watching any game';
}
