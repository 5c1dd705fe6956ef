/** Why the links have no broker, in words that a page can translate. */
import { say } from '@tablelit/messages';
import { fail, type Failure } from '@tablelit/protocol';
import { PassingProblem, reasonOf } from '@tablelit/runtime';

/** The embedded broker could not listen. The cause is the system's own error. */
export class CannotEmbed extends PassingProblem {
  constructor(cause: unknown) {
    super(say('link.no-broker.embedded', { reason: reasonOf(cause) }).message, { cause });
  }
}

export function noBroker(error: unknown): Failure {
  return error instanceof CannotEmbed
    ? fail('away', 'link.no-broker.embedded', { reason: reasonOf(error.cause) })
    : fail('away', 'link.no-broker', { reason: reasonOf(error) });
}
