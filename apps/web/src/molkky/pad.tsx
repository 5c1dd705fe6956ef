/** The drawings of the pins: to score a throw, to correct one for a pin that fell unheard, and to simulate one. */
import { sentences, type MolkkyPanel, type NameOf } from '@tablelit/controls';
import { molkkyPoints, type MolkkyAction, type MolkkyView, type Seat, type Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { rich, say, t } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { cueClass, offerWords, pinWords, proposalWords, sendToPins, stillDown, type Offer } from './pins.ts';
import './molkky.css';

interface PadProps {
  readonly revision: number;
  readonly view: MolkkyView;
  readonly seat: Seat;
  /** The pins' panel, if they are with this game. */
  readonly panel: MolkkyPanel | undefined;
  readonly act: (action: MolkkyAction) => void;
  /** What to say of pins that may have fallen in the last throw, and how to go into it. */
  readonly moved: { readonly words: Text; readonly check: () => void } | undefined;
  /** What to say of throws that wait for the table. */
  readonly unsent: string | undefined;
}

/** Scores one throw: the pins' proposal with one tap, or whatever is tapped in. */
export function Pad({ revision, view, seat, panel, act, moved, unsent }: PadProps): JSX.Element {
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
    if (pins.length === 0 && (!proposal || proposal.isUndone)) return toast(phrase('molkky.pad.tap-first'));
    if (proposal) return sendToPins({ type: 'confirm', proposal: proposal.name, pins });
    if (panel?.hasScored && stillDown(panel).length > 0 && !isWarned) {
      setWarned(true);
      return toast(phrase('molkky.pad.scored-already'));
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
      <p class={isAsking || moved || unsent ? 'asks' : cueClass(panel)} role="status">
        {unsent ?? say(sentences(panel?.problem, words))}
      </p>
      <Formation
        label={t('molkky.pad.fallen')}
        rows={view.formation}
        fallen={pins}
        doubted={proposal?.doubts.map(({ pin }) => pin)}
        onTap={(pin) => setTapped(toggled(pins, pin))}
      />
      <div class="calls" data-question={`${revision} ${question}`}>
        {moved && (
          <button class="no-throw" onClick={moved.check}>
            {t('molkky.pad.check')}
          </button>
        )}
        {!moved && panel && panel.pins.length > 0 && (
          <button
            class="no-throw"
            disabled={!proposal}
            onClick={() => proposal && sendToPins({ type: 'dismiss', proposal: proposal.name })}
          >
            {t('molkky.pad.no-throw')}
          </button>
        )}
        <button onClick={() => act({ type: 'foul', seat })}>{t('molkky.pad.foul')}</button>
        <button onClick={() => act({ type: 'throw', seat, points: 0 })}>{t('molkky.pad.miss')}</button>
        <button class="primary" onClick={score}>
          {proposal && !proposal.isUndone ? t('molkky.pad.confirm', { points }) : t('molkky.pad.score', { points })}
        </button>
      </div>
    </div>
  );
}

interface MissedFallProps {
  readonly offer: Offer;
  readonly problem: MolkkyPanel['problem'];
  readonly rows: MolkkyView['formation'];
  readonly name: NameOf;
}

/** Takes the pad's place, to ask whether a pin that said nothing fell in a throw that has been scored. */
export function MissedFall({ offer, problem, rows, name }: MissedFallProps): JSX.Element {
  const answer = (hasFallen: boolean) => sendToPins({ type: 'correct', offer: offer.name, hasFallen });
  const small = (words: ComponentChildren) => <small>{words}</small>;
  return (
    <div class="pad" data-question={offer.name}>
      <p class="asks" role="status">
        {say(sentences(problem, offerWords(offer, name), offer.hasSequel && phrase('pins.offer.sequel')))}
      </p>
      <Formation label={t('pins.offer.throw')} rows={rows} fallen={offer.corrected} doubted={[offer.pin]} />
      <div class="calls even">
        <button class={offer.wasDown ? '' : 'primary'} onClick={() => answer(false)}>
          {rich('pins.offer.no', { small }, { points: molkkyPoints(offer.scored) })}
        </button>
        <button class={offer.wasDown ? 'primary' : ''} onClick={() => answer(true)}>
          {rich('pins.offer.yes', { small }, { points: molkkyPoints(offer.corrected) })}
        </button>
      </div>
    </div>
  );
}

interface FormationProps {
  readonly label: string;
  /** Front row first. */
  readonly rows: readonly (readonly number[])[];
  readonly fallen: readonly number[];
  readonly doubted?: readonly number[];
  /** Whether a second tap means something of its own. */
  readonly repeats?: true;
  /** Without it, the pins are only shown. */
  readonly onTap?: (pin: number) => void;
}

/** The pins as the thrower sees them, the front row nearest. */
export function Formation({ label, rows, fallen, doubted = [], repeats, onTap }: FormationProps): JSX.Element {
  // A Mölkkout's five stand one behind another, which a phone has no height for.
  const shown = rows.every((row) => row.length === 1) ? [rows.flat()] : rows.toReversed();
  return (
    <div class="formation" role="group" aria-label={label}>
      {shown.map((row, index) => (
        <div key={index}>
          {row.map((pin) => (
            <button
              key={pin}
              type="button"
              class={doubted.includes(pin) ? 'pin doubted' : 'pin'}
              aria-label={t(doubted.includes(pin) ? 'pins.pin-in-doubt' : 'pins.pin', { pin })}
              aria-pressed={fallen.includes(pin)}
              data-repeats={repeats}
              aria-disabled={!onTap}
              onClick={() => onTap?.(pin)}
            >
              {pin}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

function toggled(pins: readonly number[], pin: number): readonly number[] {
  return pins.includes(pin) ? pins.filter((other) => other !== pin) : [...pins, pin];
}
