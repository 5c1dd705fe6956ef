import { useContext, useMemo } from 'preact/hooks';
import { language } from '../shell/language.ts';
import { t } from '../shell/say.ts';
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
  }, [people, games, keys, guests, host, side, language()]);
}

/** What helps to tell someone from a namesake, like "Has a phone · Played Ludo Dec 30, 7:15 PM". */
export function aboutKnown({ device, lastGame, ofHost }: Known): string {
  return [
    ofHost && t(ofHost === 'invited' ? 'people.about.this-board' : 'people.about.hosts-table'),
    device && t('people.about.device', { device }),
    lastGame
      ? t('people.about.played', { game: titleOf(lastGame.game), time: when(lastGame.startedAt) })
      : t('people.about.no-game'),
  ]
    .filter(Boolean)
    .join(' · ');
}
