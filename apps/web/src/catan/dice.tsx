import type { CatanDice } from '@tablelit/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Face, FACES } from '../shell/face.tsx';

/** This turn's roll, in a corner of the sea. */
export function Dice({ dice }: { readonly dice: CatanDice }): JSX.Element {
  return (
    <div class="pair" role="img" aria-label={`The dice show ${dice[0]} and ${dice[1]}`}>
      <Face value={dice[0]} tumbles />
      <Face value={dice[1]} tumbles />
    </div>
  );
}

/** One tap for each die. */
export function RealDice({ onRoll }: { readonly onRoll: (dice: CatanDice) => void }): JSX.Element {
  const [first, setFirst] = useState<number>();
  const die = first === undefined ? 'first' : 'second';
  return (
    <div class="real-dice">
      <p role="status">
        {first === undefined ? 'Or tap what your first die showed.' : `The first die showed ${first}. And the second?`}
      </p>
      {first !== undefined && <button onClick={() => setFirst(undefined)}>Start again</button>}
      <div class="faces" role="group" aria-label={`What the ${die} die showed`}>
        {FACES.map((face) => (
          <button
            key={face}
            aria-label={`It showed ${face}`}
            onClick={() => (first === undefined ? setFirst(face) : onRoll([first, face]))}
          >
            <Face value={face} />
          </button>
        ))}
      </div>
    </div>
  );
}
