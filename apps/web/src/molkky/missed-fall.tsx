import { sentences, type MolkkyPanel, type NameOf } from '@tablelit/controls';
import { molkkyPoints, type MolkkyView } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { say } from '../shell/say.ts';
import { sendToPins } from './board.ts';
import { Formation } from './formation.tsx';
import { offerWords, type Offer } from './pin-words.ts';

interface Props {
  readonly offer: Offer;
  readonly problem: MolkkyPanel['problem'];
  readonly rows: MolkkyView['formation'];
  readonly name: NameOf;
}

/** Takes the pad's place, to ask whether a pin that said nothing fell in a throw that has been scored. */
export function MissedFall({ offer, problem, rows, name }: Props): JSX.Element {
  const answer = (hasFallen: boolean) => sendToPins({ type: 'correct', offer: offer.name, hasFallen });
  return (
    <div class="pad" data-question={offer.name}>
      <p class="asks" role="status">
        {say(sentences(problem, offerWords(offer, name), offer.hasSequel && phrase('pins.offer.sequel')))}
      </p>
      <Formation label="The throw in question" rows={rows} fallen={offer.corrected} doubted={[offer.pin]} />
      <div class="calls even">
        <button class={offer.wasDown ? '' : 'primary'} onClick={() => answer(false)}>
          No <small>keep {molkkyPoints(offer.scored)}</small>
        </button>
        <button class={offer.wasDown ? 'primary' : ''} onClick={() => answer(true)}>
          Yes <small>score {molkkyPoints(offer.corrected)}</small>
        </button>
      </div>
    </div>
  );
}
