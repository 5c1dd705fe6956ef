import { sentences, type MolkkyPanel } from '@tablelit/controls';
import { molkkyPoints, type MolkkyAction, type MolkkyView, type Seat, type Text } from '@tablelit/core';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { say } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { sendToPins } from './board.ts';
import { Formation, toggled } from './formation.tsx';
import { cueClass, pinWords, proposalWords, stillDown } from './pin-words.ts';

interface Props {
  readonly revision: number;
  readonly view: MolkkyView;
  readonly seat: Seat;
  /** The pins' panel, if they are with this game. */
  readonly panel: MolkkyPanel | undefined;
  readonly act: (action: MolkkyAction) => void;
  /** What to say of pins that may have fallen in the last throw, and how to go into it. */
  readonly moved: { readonly words: Text; readonly check: () => void } | undefined;
}

/** Scores one throw: the pins' proposal with one tap, or whatever is tapped in. */
export function Pad({ revision, view, seat, panel, act, moved }: Props): JSX.Element {
  const [tapped, setTapped] = useState<readonly number[]>();
  const [isWarned, setWarned] = useState(false);
  const proposal = panel?.proposal;
  useLayoutEffect(() => {
    setTapped(undefined);
    setWarned(false);
  }, [revision]);
  // Taps that come before a proposal are of the same throw, but none outlives it.
  useLayoutEffect(() => (proposal ? () => setTapped(undefined) : undefined), [proposal?.name]);
  // A throw that waited may have felled pins that a Mölkkout has since put aside.
  const pins = (tapped ?? proposal?.fallen ?? []).filter((pin) => view.formation.flat().includes(pin));
  const points = molkkyPoints(pins);

  function score(): void {
    if (pins.length === 0 && (!proposal || proposal.isUndone))
      return toast('Tap the pins that fell first, or Miss if none did.');
    if (proposal) return sendToPins({ type: 'confirm', proposal: proposal.name, pins });
    if (panel?.hasScored && stillDown(panel).length > 0 && !isWarned) {
      setWarned(true);
      return toast('The pins that are down have been scored already. Tap again if this is the next throw.');
    }
    // One tap may mean that pin, or that many pins. The points are the same.
    act(pins.length === 1 ? { type: 'throw', seat, points } : { type: 'throw', seat, pins });
  }

  const isAsking =
    proposal && (proposal.doubts.length > 0 || proposal.isEarly || proposal.hasWaited || proposal.later > 0);
  const words =
    panel && proposal ? proposalWords(panel, proposal, tapped !== undefined) : (moved?.words ?? pinWords(panel));
  // A pin means the same whoever throws, so the next throw can be tapped in at once.
  const question = [proposal?.name, proposal?.fallen].join(' ');
  return (
    <div class="pad" data-question={question}>
      <p class={isAsking || moved ? 'asks' : cueClass(panel)} role="status">
        {say(sentences(panel?.problem, words))}
      </p>
      <Formation
        label="The pins that fell"
        rows={view.formation}
        fallen={pins}
        doubted={proposal?.doubts.map(({ pin }) => pin)}
        onTap={(pin) => setTapped(toggled(pins, pin))}
      />
      <div class="calls" data-question={`${revision} ${question}`}>
        {moved && (
          <button class="no-throw" onClick={moved.check}>
            Check last throw
          </button>
        )}
        {!moved && panel && panel.pins.length > 0 && (
          <button
            class="no-throw"
            disabled={!proposal}
            onClick={() => proposal && sendToPins({ type: 'dismiss', proposal: proposal.name })}
          >
            That was no throw
          </button>
        )}
        <button onClick={() => act({ type: 'foul', seat })}>Foul</button>
        <button onClick={() => act({ type: 'throw', seat, points: 0 })}>Miss</button>
        <button class="primary" onClick={score}>
          {proposal && !proposal.isUndone ? `Confirm ${points}` : pins.length > 0 ? `Score ${points}` : 'Score'}
        </button>
      </div>
    </div>
  );
}
