import { ludoAnimation } from '@tablelit/controls';
import type { LudoAction, LudoMove, LudoTypes } from '@tablelit/core';
import { playerName } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CameraRoll, useCamera } from '../camera/index.tsx';
import type { PlayProps } from '../screens.ts';
import { Face, FACES } from '../shell/face.tsx';
import { Stage } from '../shell/stage.tsx';
import { colorOf } from '../shell/words.ts';
import { TokenBoard } from './token-board.tsx';
import { useBeat } from './use-beat.ts';
import { advisedMove, moveLabel, prompt } from './words.ts';

export function Play({ snapshot, seats, act, hint, ending, children }: PlayProps<LudoTypes>): JSX.Element {
  const { view, players, settings, revision, actions, log } = snapshot;
  const beat = useBeat(snapshot, seats);
  const words = prompt(snapshot, seats, beat);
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
        beat={beat}
        bottom={seats.length === 1 ? seats[0] : undefined}
        preview={preview ?? (hint && advisedMove(hint, view)?.token)}
        onMove={moves.length > 0 ? move : undefined}
      />
      <button
        ref={die}
        class={`die ${view.board.name}${roll && !beat ? ' due' : ''}`}
        style={{ '--color': colorOf(players, words.seat) }}
        aria-label={roll ? 'Roll the die' : `The die shows ${lastRoll?.die ?? 'nothing yet'}`}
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
        <div ref={choices} class="faces" role="group" aria-label="What your die showed">
          {FACES.map((face) => (
            <button key={face} aria-label={`It showed ${face}`} onClick={byClick({ ...roll, die: face })}>
              <Face value={face} />
            </button>
          ))}
        </div>
      )}
      {moves.length > 0 && (
        <div ref={choices} class="moves" role="group" aria-label="Your moves">
          {moves.map((option, index) => (
            <button
              key={option.token}
              onClick={byClick({ type: 'move', seat: view.turn ?? 0, token: option.token })}
              onFocus={() => setPreview(option.token)}
              onPointerEnter={() => setPreview(option.token)}
              onPointerLeave={() => setPreview(undefined)}
            >
              <span class="badge lit">{index + 1}</span>
              {moveLabel(option, view, (seat) => playerName(players, seat))}
            </button>
          ))}
        </div>
      )}
    </div>
  );

  return (
    <Stage
      board={board}
      headline={words.headline}
      hint={words.hint}
      color={colorOf(players, words.seat)}
      answers={answers}
      question={`${revision}`}
    >
      <CameraRoll game="ludo" id={snapshot.id} seats={seats} />
      {children}
    </Stage>
  );
}
