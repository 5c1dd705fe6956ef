/** How the links stand, in words. */
import type { BusStatus } from '@tablelit/mqtt';
import type { LinkSeats, LinkStatus } from '@tablelit/protocol';
import type { GuestLink } from './guest.ts';
import type { Presence } from './host.ts';
import type { Withheld } from './messages.ts';
import { HELD, REVOKED } from './refusals.ts';

interface Invited {
  readonly id: string;
  readonly seats: LinkSeats;
  readonly createdAt: string;
  readonly held?: true | undefined;
  readonly presence: Presence | undefined;
}

export interface Situation {
  readonly version: string;
  readonly now: number;
  readonly guest: GuestLink | undefined;
  readonly invited: readonly Invited[];
  /** That of the broker that the links use. */
  readonly broker: BusStatus | undefined;
  readonly rolledBackAt: number;
  readonly newlyWithheld: readonly Withheld[];
}

/** After this, a guest that left is no longer missed, and the host's board plays on in peace. */
const MISSED_MS = 10 * 60_000;
/** How long a notice of something that has happened stays. */
const NOTICE_MS = 2 * 60_000;

/** Returns a filter that passes a game's withheld seats only for a while. A game left unfinished must not leave a notice for ever. */
export function recentOnly(): (all: readonly Withheld[], now: number) => readonly Withheld[] {
  let since = new Map<string, number>();
  return (all, now) => {
    const playing = all.filter(({ game }) => !game.over);
    since = new Map(playing.map(({ game }) => [game.id, since.get(game.id) ?? now]));
    return playing.filter(({ game }) => now < (since.get(game.id) ?? now) + NOTICE_MS);
  };
}

/** It has no player's name, since notices are printed and go to every page. */
function withheldNotice({ seats }: Withheld): string {
  const numbers = seats.map((seat) => seat + 1).join(', ');
  const [which, it] = seats.length > 1 ? [`seats ${numbers} have`, 'them'] : [`seat ${numbers} has`, 'it'];
  return `In one game, ${which} another name than the one invited, so the host's board plays ${it}.`;
}

function byGame(withheld: readonly Withheld[] = []): Pick<LinkStatus['guests'][number], 'withheld'> {
  return withheld.length > 0
    ? { withheld: Object.fromEntries(withheld.map(({ game, seats }) => [game.id, seats])) }
    : {};
}

export function statusOf({ version, now, guest, invited, broker, rolledBackAt, newlyWithheld }: Situation): LinkStatus {
  const line = guest?.state();
  const isMissed = invited.some(({ presence }) => presence && !presence.online && now < presence.seenAt + MISSED_MS);
  const otherVersions = [
    line?.state === 'other-version' ? line.version : undefined,
    ...invited.map(({ presence }) => presence?.otherVersion),
  ];
  const notices = [
    line?.state === 'calling' && "Calling the host's board…",
    line?.state === 'away' &&
      "The host's board is away, so the game is paused. It goes on when the host is back, unless the invite was revoked meanwhile.",
    line?.state === 'revoked' && REVOKED.message,
    line?.state === 'held' && HELD.message,
    ...new Set(newlyWithheld.map(withheldNotice)),
    isMissed && 'A linked board is away. It rejoins by itself.',
    ...[...new Set(otherVersions)].map(
      (other) =>
        other && `The other board runs Tablelit ${other}, and this one ${version}. Update so that they are the same.`,
    ),
    broker?.connected === false && line?.state !== 'revoked' && broker.message,
    now < rolledBackAt + NOTICE_MS &&
      "The host's board lost its last moves, so play goes on from what it still had. Check the position.",
  ];
  return {
    host: guest
      ? {
          online: line?.state === 'online',
          seats: guest.seats(),
          games: guest.games(),
          playing: guest.playing(),
          ...byGame(guest.withheld()),
        }
      : null,
    guests: invited.map(({ id, seats, createdAt, held, presence }) => ({
      id,
      seats,
      createdAt,
      online: presence?.online ?? false,
      ...byGame(presence?.withheld),
      ...(held && { held }),
    })),
    away: isMissed || (line !== undefined && line.state !== 'online'),
    notices: notices.filter((notice) => typeof notice === 'string'),
  };
}
