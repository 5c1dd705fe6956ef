import { catanWords } from '@tablelit/controls';
import type { CatanCards, CatanResource } from '@tablelit/core';
import type { JSX } from 'preact';
import { say } from '../shell/say.ts';
import { Glyph } from './glyph.tsx';

/** A few cards as little pictures, and as words for those who listen. */
export function SomeCards({ cards }: { readonly cards: CatanCards }): JSX.Element {
  const kinds = (Object.entries(cards) as [CatanResource, number][]).filter(([, count]) => count > 0);
  return (
    <span class="some-cards" role="img" aria-label={say(catanWords.describeCards(cards))}>
      {kinds.map(([kind, count]) => (
        <span key={kind}>
          {count > 1 && count}
          <Glyph of={kind} />
        </span>
      ))}
    </span>
  );
}
