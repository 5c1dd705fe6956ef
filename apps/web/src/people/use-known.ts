import { useMemo } from 'preact/hooks';
import { titleOf } from '../games.tsx';
import { when } from '../shell/words.ts';
import { useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { knownFrom, type Known } from './known.ts';

/** For the host's key alone. The lists arrive together, so that nobody changes places under a finger. */
export function useKnown(): readonly Known[] | undefined {
  const [people, games, keys] = [useList('people'), useList('games'), useList('keys')];
  const { guests } = useTable().link;
  return useMemo(() => {
    if (!people || !games || !keys) return undefined;
    const withPhones = keys.flatMap((key) => (key.role === 'seat' ? (key.people ?? []) : []));
    return knownFrom({ people, games, withPhones, linked: guests.flatMap((guest) => guest.people) });
  }, [people, games, keys, guests]);
}

/** What helps to tell someone from a namesake, like "has a phone, played Ludo Dec 30, 7:15 PM". */
export function aboutKnown({ device, lastGame }: Known): string {
  const played = lastGame ? `played ${titleOf(lastGame.game)} ${when(lastGame.startedAt)}` : 'no recent game';
  return device ? `has a ${device}, ${played}` : played;
}
