/** The home page's list of phones, screens and gateways. */
import type { GameSummary, Person } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { namesOfPeople } from '../phones/invitees.ts';
import { LetBackIn, RevokeButton, stateOf, WatcherRow } from '../phones/keys.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';
import { listOf, namesOf, when } from '../shell/words.ts';
import { useList, type ListedKey } from '../table/api.ts';

const AddScreen = lazy(async () => (await import('../phones/add-screen.tsx')).AddScreen);

export function KeyList({ games }: { readonly games: readonly GameSummary[] }): JSX.Element {
  const [keys = [], people] = [useList('keys'), useList('people')];
  const watchers = keys.filter((key) => key.role === 'spectator');
  const others = keys.filter((key) => key.role !== 'spectator');
  return (
    <section class="card stack">
      <h2>Who has a key</h2>
      {keys.length === 0 && <p class="soft">Nobody yet. Invite phones from a game, or from People.</p>}
      {keys.some(({ held }) => held) && (
        <p class="soft">A key on hold came back with a backup. You may have revoked it since.</p>
      )}
      <ul class="list">
        {people &&
          others.toReversed().map((key) => <KeyRow key={key.id} issued={key} holder={holderOf(key, people, games)} />)}
        {watchers.map((key, index) => (
          <WatcherRow key={key.id} issued={key} number={index + 1} />
        ))}
      </ul>
      <div class="row">
        <DialogButton title="Add a screen" label="Add a screen">
          {(close) => <AddScreen onDone={close} />}
        </DialogButton>
      </div>
    </section>
  );
}

function KeyRow({ issued, holder }: { readonly issued: ListedKey; readonly holder: string }): JSX.Element {
  const { id, role, held, createdAt } = issued;
  // A gateway only posts, so it is never connected.
  const notes = [(role !== 'gateway' || held) && stateOf(issued), role === 'seat' && issued.everySeat && 'Every seat'];
  return (
    <li>
      <span class="what">
        {holder}
        <small>{[...notes, `Invited ${when(createdAt)}`].filter(Boolean).join(' · ')}</small>
      </span>
      <div class={held && 'row'}>
        {held && <LetBackIn of="keys" id={id} name={holder} />}
        <RevokeButton id={id} name={holder} />
      </div>
    </li>
  );
}

function holderOf(key: ListedKey, people: readonly Person[], games: readonly GameSummary[]): string {
  if (key.role === 'scorer') return key.court === undefined ? 'A scorer' : `The scorer of court ${key.court}`;
  if (key.role !== 'seat') return 'A gateway';
  // A key with no people has only its seats in one game.
  const bySeats = namesOf(games.find(({ id }) => id === key.game)?.players ?? [], key.seats ?? []);
  return `${listOf(namesOfPeople(people, key.people ?? [])) || bySeats || 'Someone'}'s phone`;
}
