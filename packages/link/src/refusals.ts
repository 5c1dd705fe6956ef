import type { Failure } from '@tablelit/protocol';

export function fail(kind: Failure['kind'], code: string, message: string): Failure {
  return { ok: false, kind, code, message };
}

export const OTHER_BOARD: Failure = fail('forbidden', 'other-board', 'That seat plays on another board.');
export const OTHERS_BOT: Failure = fail(
  'forbidden',
  'other-board',
  "Only the host's board can give a bot a seat that is not this board's.",
);
export const HOSTS_OWN: Failure = fail('forbidden', 'host-only', "That can be done only on the host's board.");
export const NOT_ON_BOARD: Failure = fail('illegal', 'not-on-board', "That game is no longer on the host's board.");
export const HOST_AWAY: Failure = fail('away', 'host-away', "The host's board is away, so the game is paused.");
export const NO_ANSWER: Failure = fail(
  'away',
  'host-away',
  "The host's board did not answer. Once it is back, look whether that went through.",
);
export const REVOKED: Failure = fail(
  'forbidden',
  'revoked',
  "The host has revoked this board's invite. Leave the link, or join with a new invite.",
);
export const HELD: Failure = fail(
  'forbidden',
  'held-invite',
  "The host's board was restored from a backup, so this board's invite is on hold. The host can let it back in, on the home page.",
);

/** For a change that counts although the disk did not take it. */
export function notSaved(outcome: string): Failure {
  const advice = 'Free some disk space: the table keeps trying.';
  return fail('storage', 'not-saved', `${outcome} until the table next starts, but this could not be saved. ${advice}`);
}
