import { catanLayout, catanPegs, catanWords, type CatanPanel } from '@tablelit/controls';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DrawnBoardProps } from '../board/use-board.ts';
import { locale } from '../shell/language.ts';
import { say, t } from '../shell/say.ts';
import { capitalised } from '../shell/words.ts';
import { Lamps } from './lamps.tsx';
import { PlacePicker } from './place-picker.tsx';
import './play.css';
import './pegs.css';

/** It shows the frames that real LEDs get, and sends the presses that real pegs would. */
export function PegBoard({ frame, panel, setSwitch }: DrawnBoardProps): JSX.Element {
  const { board, gameId, turn } = panel as CatanPanel;
  // There are too many to word again for every frame of the lights.
  const labels = useMemo(() => {
    const { corners, edges, tiles } = catanPegs.pegsOf(board);
    return new Map(
      [...corners, ...edges, ...tiles].map((place) => [place, capitalised(say(catanWords.pegPhrase(board, place)))]),
    );
  }, [board, locale()]);

  function press(places: readonly string[]): void {
    const ids = places.flatMap((place) => (catanLayout.kindOf(place) === 'edge' ? catanLayout.endsOf(place) : place));
    // These arrive one by one, and a tile that came first would move the robber before the rest could stop it.
    if (ids.length > 1 && ids.some((id) => catanLayout.kindOf(id) === 'tile')) return;
    for (const state of ['down', 'up'] as const) for (const id of ids) setSwitch(id, state);
  }

  return (
    <div class="pegs quiet">
      <PlacePicker
        board={board}
        label={t('board.catan.pegs')}
        places={[...labels.keys()]}
        lit={labels}
        question={`${gameId} ${turn}`}
        onPick={(place) => press([place])}
        onChord={press}
      >
        <Lamps board={board} frame={frame} />
      </PlacePicker>
    </div>
  );
}
