/** What a change would make of a game. */
import type { Random } from '@tablelit/core';
import type { Answer, Change, Preview } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { OpenGame } from './open-games.ts';
import { advance } from './progress.ts';
import { eventsIn, inPublic } from './replaying.ts';
import { commandShape, parse } from './requests.ts';
import { placesOf } from './timeline.ts';

export function* preview(open: OpenGame, change: Change, random: Random): Work<Answer<{ preview: Preview }>> {
  const command = parse(commandShape, 'command', { id: 'preview', ...change });
  if (!command.ok) return command;
  const before = open.progress.timeline;
  const step = yield* advance(open, command.value, random);
  if (!step.ok) return step;
  const { game, state, timeline } = step.progress;
  const lost = placesOf(before).flatMap((at, index) => {
    const { dropped } = timeline.plays[at] ?? {};
    return dropped ? { index, reason: dropped.reason ?? '' } : [];
  });
  return {
    ok: true,
    preview: {
      view: game.view(state),
      result: game.result(state) ?? null,
      dropped: lost.map(({ index }) => index),
      reasons: lost.map(({ reason }) => reason),
      restored: placesOf(timeline).filter((at) => before.plays[at]?.dropped).length,
      events: yield* eventsIn(yield* inPublic(game, step.steps)),
    },
  };
}
