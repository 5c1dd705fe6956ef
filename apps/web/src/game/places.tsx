import type { Result } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { Dot } from '../shell/icon.tsx';
import { gameLink } from '../shell/route.ts';
import { colorOf, namesOf, ordinal } from '../shell/words.ts';

interface Props {
  readonly snapshot: Snapshot;
  readonly result: Result;
}

export function Places({ snapshot, result }: Props): JSX.Element {
  const { id, players } = snapshot;
  return (
    <section class="card stack">
      <h2>Places</h2>
      <ol class="places">
        {result.ranking.map((seats, index) => (
          <li key={index}>
            <span class="medal">{index === 0 && result.draw ? 'Draw' : ordinal(index + 1)}</span>
            {seats.map((seat) => (
              <Dot key={seat} color={colorOf(players, seat)} />
            ))}
            {namesOf(players, seats)}
          </li>
        ))}
      </ol>
      <button onClick={() => (location.hash = `${gameLink(id)}/steps`)}>Step through the game</button>
    </section>
  );
}
