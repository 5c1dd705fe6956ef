/** What the parts of a table share. */
import type { Games, Random } from '@tablelit/core';
import type { News, Settings } from '@tablelit/protocol';
import type { Clock } from './clock.ts';
import type { OpenGame, OpenGames } from './open-games.ts';
import type { Registry } from './people/registry.ts';
import type { Store } from './storage/store.ts';
import type { OpenTournaments } from './tournaments/open.ts';

export interface Context {
  readonly store: Store;
  readonly people: Registry;
  readonly clock: Clock;
  readonly random: Random;
  /** Each is guarded. The object has no prototype, so any text may be looked up in it. */
  readonly games: Games;
  readonly openGames: OpenGames;
  readonly tournaments: OpenTournaments;
  readonly settings: () => Settings;
  readonly announce: (news: News) => void;
  /** `mayBeCorrected` is for a correction, which often has another behind it, and for dice that may have been misread. */
  readonly onCommit: (open: OpenGame, mayBeCorrected: boolean) => void;
}
