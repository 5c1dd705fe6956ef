import { useContext, useMemo } from 'preact/hooks';
import { when } from '../shell/words.ts';
import { useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { titleOf } from '../table/modules.ts';
import { knownFrom, type Known } from './known.ts';
import { GameSide } from './side.ts';

/** For the host's key alone. The lists arrive together, so that nobody changes places under a finger. */
export function useKnown(): readonly Known[] | undefined {
  const [people, games, keys] = [useList('people'), useList('games'), useList('keys')];
  const { guests, host } = useTable().link;
  const side = useContext(GameSide);
  return useMemo(() => {
    if (!people || !games || !keys) return undefined;
    const withPhones = keys.flatMap((key) => (key.role === 'seat' ? (key.people ?? []) : []));
    return knownFrom({ people, games, withPhones, linked: guests.flatMap((guest) => guest.people), host, side });
  }, [people, games, keys, guests, host, side]);
}

/** What helps to tell someone from a namesake, like "has a phone, played Ludo Dec 30, 7:15 PM". */
export function aboutKnown({ device, lastGame, ofHost }: Known): string {
  const played = lastGame ? `played ${titleOf(lastGame.game)} ${when(lastGame.startedAt)}` : 'no recent game';
  const where = ofHost && (ofHost === 'invited' ? 'plays at this board' : "at the host's table");
  return [where, device && `has a ${device}`, played].filter(Boolean).join(', ');
}
