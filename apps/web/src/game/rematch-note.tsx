import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { namesOf } from '../shell/words.ts';

export function RematchNote({
  snapshot: { rematch, players, result },
}: {
  readonly snapshot: Snapshot;
}): JSX.Element | null {
  if (!rematch) return null;
  const { fresh } = rematch;
  const whose = fresh.length < players.length ? ` for ${namesOf(players, fresh)}` : '';
  return (
    <p class="soft" role="status">
      A rematch with the same dice.{' '}
      {fresh.length > 0 && !result && `The old rolls have run out${whose}, so new ones follow.`}
    </p>
  );
}
