/** The rows of the home page's list of keys. */
import type { GameSummary, Person, TournamentSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { namesOfPeople } from '../phones/invitees.ts';
import { isScreen, LetBackIn, RevokeButton, stateOf, WatcherRow } from '../phones/keys.tsx';
import { t } from '../shell/say.ts';
import { listOf, namesOf, when } from '../shell/words.ts';
import { useList, type ListedKey } from '../table/api.ts';

interface Props {
  readonly keys: readonly ListedKey[];
  readonly games: readonly GameSummary[];
}

export function KeyRows({ keys, games }: Props): JSX.Element {
  const [people, tournaments = []] = [useList('people'), useList('tournaments')];
  const others = keys.filter((key) => !isScreen(key)).toReversed();
  return (
    <ul class="list">
      {people &&
        others.map((key) => <KeyRow key={key.id} issued={key} holder={holderOf(key, people, games, tournaments)} />)}
      {keys.filter(isScreen).map((key, index) => (
        <WatcherRow key={key.id} issued={key} number={index + 1} />
      ))}
    </ul>
  );
}

function KeyRow({ issued, holder }: { readonly issued: ListedKey; readonly holder: string }): JSX.Element {
  const { id, role, held, createdAt } = issued;
  // A gateway only posts, so it is never connected.
  const notes = [
    (role !== 'gateway' || held) && stateOf(issued),
    role === 'seat' && issued.everySeat && t('home.keys.every-seat'),
  ];
  return (
    <li>
      <span class="what">
        {holder}
        <small>{[...notes, t('home.keys.invited', { when: when(createdAt) })].filter(Boolean).join(' · ')}</small>
      </span>
      <div class={held && 'row'}>
        {held && <LetBackIn of="keys" id={id} name={holder} />}
        <RevokeButton id={id} name={holder} />
      </div>
    </li>
  );
}

function holderOf(
  key: ListedKey,
  people: readonly Person[],
  games: readonly GameSummary[],
  tournaments: readonly TournamentSummary[],
): string {
  const tournament = tournaments.find(({ id }) => 'tournament' in key && id === key.tournament)?.name ?? '';
  if (key.role === 'scorer')
    return key.court
      ? t('home.keys.scorer.court', { court: key.court, tournament })
      : t('home.keys.scorer', { tournament });
  if (key.role === 'spectator') return t('home.keys.teams', { tournament });
  if (key.role !== 'seat') return t('home.keys.gateway');
  // A key with no people has only its seats in one game.
  const bySeats = namesOf(games.find(({ id }) => id === key.game)?.players ?? [], key.seats ?? []);
  const names = listOf(namesOfPeople(people, key.people ?? [])) || bySeats;
  return names ? t('home.keys.phone', { names }) : t('home.keys.phone.unknown');
}
