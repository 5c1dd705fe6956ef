import { ludoLayout } from '@tablelit/controls';
import { ludoBoards, ludoGeometry, type Point } from '@tablelit/core';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BoardButton } from '../board/board-button.tsx';
import { Led } from '../board/led.tsx';
import type { DrawnBoardProps } from '../board/use-board.ts';
import { t } from '../shell/say.ts';
import { BoardFace, PIPS, polar } from './art.tsx';

const { DIE_LEDS, SEATS, tokenLed } = ludoLayout;
const board = ludoBoards.embedded;
const { at } = ludoGeometry(board);
const RADIUS = 500;

const LEDS: Point[] = [...PIPS];
for (const seat of SEATS) {
  for (let token = 0; token < 4; token++) LEDS[tokenLed(seat, token, -1)] = at(seat, -1, token);
  for (let place = 0; place < 64; place++) LEDS[tokenLed(seat, 0, place)] = at(seat, place);
}

/** The 115-LED board, lit by the frames that real LEDs get. */
export function LedBoard({ frame, panel, ...pressing }: DrawnBoardProps): JSX.Element {
  const face = useMemo(
    () => (
      <BoardFace
        board={board}
        radius={RADIUS}
        seats={panel.switches.map(({ color = '' }, seat) => ({ seat, color }))}
      />
    ),
    [panel.switches],
  );
  return (
    <>
      <svg viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`} role="img" aria-label={t('ludo.board.lights')}>
        {face}
        {LEDS.map((point, led) => (
          <Led key={led} {...point} size={led < DIE_LEDS ? 17 : 14.5} color={frame[led] ?? 0} />
        ))}
      </svg>
      {panel.switches.map((one, seat) => {
        const { x, y } = polar(430, 90 + (360 / board.seats) * seat);
        const place = { left: `${50 + (50 * x) / RADIUS}%`, top: `${50 + (50 * y) / RADIUS}%` };
        return (
          <BoardButton key={one.id} of={one} index={seat} place={place} onTurn={panel.turn === seat} {...pressing} />
        );
      })}
    </>
  );
}
