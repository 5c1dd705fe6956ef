/** How the links stand, in words. */
import type { Worded } from '@tablelit/core';
import { say } from '@tablelit/messages';
import type { BusStatus } from '@tablelit/mqtt';
import type { LinkShare, LinkStatus } from '@tablelit/protocol';
import type { GuestLink } from './guest.ts';
import type { Presence } from './host.ts';
import type { StoredInvite } from './invite.ts';

type Missing = Presence['missing'];

interface Situation {
  readonly version: string;
  readonly now: number;
  readonly guest: GuestLink | undefined;
  readonly invited: readonly (StoredInvite & { readonly presence: Presence | undefined; readonly share: LinkShare })[];
  /** That of the broker that the links use. */
  readonly broker: BusStatus | undefined;
  readonly rolledBackAt: number;
  readonly newlyMissing: Missing;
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

/** Returns a filter that passes a game only for a while. A game left unfinished must not leave a notice for ever. */
export function recentOnly(): (all: Missing, now: number) => Missing {
  let since = new Map<string, number>();
  return (all, now) => {
    const playing = all.filter(({ over }) => !over);
    since = new Map(playing.map(({ id }) => [id, since.get(id) ?? now]));
    return playing.filter(({ id }) => now < (since.get(id) ?? now) + NOTICE_MS);
  };
}

export function statusOf({ version, now, guest, invited, broker, rolledBackAt, newlyMissing }: Situation): LinkStatus {
  const connection = guest?.state();
  const isRevoked = connection?.state === 'revoked';
  const needsBroker = guest ? !isRevoked : invited.length > 0;
  const isMissed = invited.some(({ presence }) => presence && !presence.online && now < presence.seenAt + MISSED_MS);
  const otherVersions = [
    connection?.state === 'other-version' ? connection.version : undefined,
    ...invited.map(({ presence }) => presence?.otherVersion),
  ];
  const all: (Worded | false | undefined)[] = [
    connection && CONNECTION_NOTICES[connection.state],
    ...newlyMissing.map(({ game }) => say('link.notice.missing-game', { game })),
    isMissed && say('link.notice.guest-away'),
    ...otherVersions.map((other) => other !== undefined && say('link.notice.version', { other, own: version })),
    broker?.connected === false && needsBroker && broker,
    now < rolledBackAt + NOTICE_MS && say('link.notice.rollback'),
  ];
  const notices = new Map(
    all.filter((text) => !!text).map(({ message, key, values }) => [message, { message, key, values }]),
  );
  return {
    host: guest
      ? {
          online: connection?.state === 'online',
          ...guest.share(),
          games: guest.games(),
          playing: isRevoked ? [] : guest.playing(),
          known: guest.people().map(({ id }) => id),
          lacks: guest.lacks(),
          ...(isRevoked && { revoked: true }),
        }
      : null,
    guests: invited.map(({ id, share, createdAt, held, presence }) => ({
      id,
      ...share,
      createdAt,
      online: presence?.online ?? false,
      ...(held && { held }),
    })),
    away: isMissed || (connection !== undefined && connection.state !== 'online' && !isRevoked),
    notices: [...notices.keys()],
    ...(notices.size > 0 && { noticeTexts: [...notices.values()] }),
  };
}
