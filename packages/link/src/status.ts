/** How the links stand, in words. */
import type { Worded } from '@tablelit/core';
import { say } from '@tablelit/messages';
import type { BusStatus } from '@tablelit/mqtt';
import type { LinkStatus } from '@tablelit/protocol';
import type { GuestLink } from './guest.ts';
import type { Presence } from './host.ts';
import type { StoredInvite } from './invite.ts';
import type { Withheld } from './messages.ts';

interface Situation {
  readonly version: string;
  readonly now: number;
  readonly guest: GuestLink | undefined;
  readonly invited: readonly (StoredInvite & { readonly presence: Presence | undefined })[];
  /** That of the broker that the links use. */
  readonly broker: BusStatus | undefined;
  readonly rolledBackAt: number;
  readonly newlyWithheld: readonly Withheld[];
}

/** After this, a guest that left is no longer missed, and the host's board plays on in peace. */
const MISSED_MS = 10 * 60_000;
/** How long a notice of something that has happened stays. */
const NOTICE_MS = 2 * 60_000;

const CONNECTION_NOTICES: Readonly<Record<string, Worded>> = {
  calling: say('link.notice.calling'),
  away: say('link.notice.host-away'),
  revoked: say('link.revoked'),
  held: say('link.held-invite'),
};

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
function withheldNotice({ seats, missing }: Withheld): Worded {
  if (missing !== undefined) return say('link.notice.missing-game', { game: missing });
  return say('link.notice.withheld', { count: seats.length, seats: seats.map((seat) => String(seat + 1)) });
}

function byGame(withheld: readonly Withheld[] = []): Pick<LinkStatus['guests'][number], 'withheld'> {
  const entries = withheld.filter(({ seats }) => seats.length > 0).map(({ game, seats }) => [game.id, seats] as const);
  return entries.length > 0 ? { withheld: Object.fromEntries(entries) } : {};
}

export function statusOf({ version, now, guest, invited, broker, rolledBackAt, newlyWithheld }: Situation): LinkStatus {
  const connection = guest?.state();
  const isMissed = invited.some(({ presence }) => presence && !presence.online && now < presence.seenAt + MISSED_MS);
  const otherVersions = [
    connection?.state === 'other-version' ? connection.version : undefined,
    ...invited.map(({ presence }) => presence?.otherVersion),
  ];
  const all: (Worded | false | undefined)[] = [
    connection && CONNECTION_NOTICES[connection.state],
    ...newlyWithheld.map(withheldNotice),
    isMissed && say('link.notice.guest-away'),
    ...otherVersions.map((other) => other !== undefined && say('link.notice.version', { other, own: version })),
    broker?.connected === false && connection?.state !== 'revoked' && broker,
    now < rolledBackAt + NOTICE_MS && say('link.notice.rollback'),
  ];
  const notices = new Map(
    all.filter((text) => !!text).map(({ message, key, values }) => [message, { message, key, values }]),
  );
  return {
    host: guest
      ? {
          online: connection?.state === 'online',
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
    away: isMissed || (connection !== undefined && connection.state !== 'online'),
    notices: [...notices.keys()],
    ...(notices.size > 0 && { noticeTexts: [...notices.values()] }),
  };
}
