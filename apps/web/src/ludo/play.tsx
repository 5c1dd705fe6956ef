/** A game of Ludo on a page. */
import { ludoAnimation, ludoWords } from '@tablelit/controls';
import type { LudoAction, LudoMove, LudoTypes, Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CameraRoll, useCamera } from '../camera/index.tsx';
import type { Narration, PlayProps } from '../screens.ts';
import { Face, FACES } from '../shell/face.tsx';
import { say, t } from '../shell/say.ts';
import { playTones } from '../shell/sound.ts';
import { Stage } from '../shell/stage.tsx';
import { colorOf, playerName } from '../shell/words.ts';
import { prompt } from './prompt.ts';
import { TokenBoard } from './token-board.tsx';
import { advise, advisedMove, logLine, standing } from './words.ts';

export const narration: Narration<LudoTypes> = { tell: logLine, standing, advise };

export function Play({ snapshot, seats, act, hint, ending, children }: PlayProps<LudoTypes>): JSX.Element {
  const { view, players, settings, revision, actions, log } = snapshot;
  const animation = useAnimation(snapshot, seats);
  const words = prompt(snapshot, seats, animation);
  const [preview, setPreview] = useState<number>();
  const die = useRef<HTMLButtonElement>(null);
  const choices = useRef<HTMLDivElement>(null);

  const roll = actions.find((action) => action.type === 'roll');
  const moves = actions.some((action) => action.type === 'move') ? view.moves : [];
  const lastRoll = log.findLast((event) => event.type === 'rolled');
  const move = ({ token }: LudoMove) => act({ type: 'move', seat: view.turn ?? 0, token });

  // The keyboard follows the turn: from the die to the moves, and back once they are gone.
  const keyboard = useRef(false);
  useLayoutEffect(() => {
    setPreview(undefined);
    const isAdrift = [die.current, document.body].some((element) => element === document.activeElement);
    if (keyboard.current && isAdrift)
      (choices.current?.querySelector('button') ?? die.current)?.focus({ preventScroll: true });
  }, [revision]);
  const byClick = (action: LudoAction | undefined) => (event: MouseEvent) => {
    keyboard.current = event.detail === 0;
    if (action) act(action);
  };

  const delay = useCamera('ludo') ? ludoAnimation.READ_AUTO_MOVE_MS : ludoAnimation.AUTO_MOVE_MS / settings.pace;
  useEffect(() => {
    const [forced] = actions;
    if (!settings.autoMove || snapshot.cause !== 'action' || moves.length !== 1 || !forced) return undefined;
    // The board may get there first, and that is no fault.
    const timer = setTimeout(() => act(forced, { quietly: true }), delay);
    return () => clearTimeout(timer);
  }, [revision, settings.autoMove]);

  const board = (
    <>
      <TokenBoard
        snapshot={snapshot}
        animation={animation}
        bottom={seats.length === 1 ? seats[0] : undefined}
        preview={preview ?? (hint && advisedMove(hint, view)?.token)}
        onMove={moves.length > 0 ? move : undefined}
      />
      <button
        ref={die}
        class={`die ${view.board.name}${roll && !animation ? ' due' : ''}`}
        style={{ '--color': colorOf(players, words.seat) }}
        aria-label={roll ? t('ludo.die.roll') : t('ludo.die.shows', { die: lastRoll?.die ?? 0 })}
        aria-disabled={!roll}
        onClick={byClick(roll)}
      >
        {/* A new key for each roll plays the tumble again. */}
        <Face
          key={snapshot.events[0]?.type === 'rolled' ? revision : 0}
          value={lastRoll?.die ?? 0}
          tumbles={snapshot.events[0]?.type === 'rolled'}
        />
      </button>
    </>
  );

  const answers = (
    <div class={seats.length > 0 ? 'stack choices' : 'stack'}>
      {ending}
      {roll && settings.realDice && (
        <div ref={choices} class="faces" role="group" aria-label={t('ludo.die.faces')}>
          {FACES.map((face) => (
            <button
              key={face}
              aria-label={t('ludo.die.showed', { die: face })}
              onClick={byClick({ ...roll, die: face })}
            >
              <Face value={face} />
            </button>
          ))}
        </div>
      )}
      {moves.length > 0 && (
        <div ref={choices} class="moves" role="group" aria-label={t('ludo.your-moves')}>
          {moves.map((option, index) => (
            <button
              key={option.token}
              onClick={byClick({ type: 'move', seat: view.turn ?? 0, token: option.token })}
              onFocus={() => setPreview(option.token)}
              onPointerEnter={() => setPreview(option.token)}
              onPointerLeave={() => setPreview(undefined)}
            >
              <span class="badge lit">{index + 1}</span>
              {say(ludoWords.describeMove(option, view.board, (seat) => playerName(players, seat)))}
            </button>
          ))}
        </div>
      )}
    </div>
  );

  return (
    <Stage
      board={board}
      headline={say(words.headline)}
      hint={say(words.hint)}
      color={colorOf(players, words.seat)}
      answers={answers}
      question={`${revision}`}
    >
      <CameraRoll game="ludo" id={snapshot.id} seats={seats} />
      {children}
    </Stage>
  );
}

/** The part of the last action that is showing now, in step with the board's lights. */
function useAnimation(
  { revision, events, settings }: Snapshot<LudoTypes>,
  seats: readonly Seat[],
): ludoAnimation.Animation | undefined {
  // What happened before the page opened is not played again.
  const [shown, setShown] = useState({ revision, count: Infinity });
  const animations = useMemo(() => ludoAnimation.animationsOf(events, settings.pace), [revision]);
  const count = shown.revision === revision ? shown.count : 0;
  const animation = animations[count];

  useEffect(() => {
    // Each phone sounds only its own moves, or a family's would all beep at once.
    const isOurs = events.some((event) => 'seat' in event && seats.includes(event.seat));
    const tones = [...(count === 0 ? ludoAnimation.soundOf(events) : []), ...(animation?.tones ?? [])];
    if (isOurs && !settings.mute && tones.length > 0) playTones(tones);
    const timer = animation && setTimeout(() => setShown({ revision, count: count + 1 }), animation.ms);
    return () => clearTimeout(timer);
  }, [revision, count]);

  return animation;
}
