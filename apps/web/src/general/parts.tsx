/** The general screens beside the game page, and the loading of a module's own. All come as one chunk. */
import { parseColor, seatColor } from '@tablelit/controls';
import { phrase } from '@tablelit/messages';
import type { MakeScreens, ModuleSummary, ScreensKit } from '@tablelit/protocol';
import { h, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BoardButton } from '../board/board-button.tsx';
import { Led } from '../board/led.tsx';
import type { DrawnBoardProps } from '../board/use-board.ts';
import type { ArtProps, Narration, Screens } from '../screens.ts';
import { say, t } from '../shell/say.ts';
import { colorOf, playerName, spelt } from '../shell/words.ts';
import { Bars, Chart, countOf, Feuds, Grid, type ChartsProps, type Line } from '../statistics/charts.tsx';
import { useTable } from '../table/connection.ts';
import { GameStage, makePlay } from './play.tsx';
import { View } from './view.tsx';
import { describe, tellEvent } from './words.ts';
import './general.css';

export { Secrets } from './secrets.tsx';

export const Play: Screens['Play'] = makePlay();

export const narration: Narration = {
  standing: () => '',
  tell: tellEvent,
  advise: (action, _view, name) => phrase('general.advice', { move: describe(action, name) }),
};

const KIT: ScreensKit = {
  ...{ h: h as ScreensKit['h'], useState, useEffect: useEffect as ScreensKit['useEffect'], useRef },
  ...{ Stage: GameStage, say, playerName, playerColor: colorOf },
};
const LOAD_MS = 10_000;

export async function loadScreens(address: string): Promise<Partial<Screens>> {
  const late = new Promise((_, reject) => setTimeout(reject, LOAD_MS, new Error(t('general.screens.late'))));
  const loading = import(/* @vite-ignore */ new URL(address, document.baseURI).href);
  const { default: make } = (await Promise.race([loading, late])) as { default?: MakeScreens };
  if (typeof make !== 'function') throw new Error(t('general.screens.export'));
  const given = Object.entries<unknown>({ ...make(KIT) }).filter(([, member]) => member !== undefined);
  const own = Object.fromEntries(given) as Partial<Screens>;
  return { ...narration, ...own, Play: makePlay(own.Play?.bind(own), own.tell?.bind(own)) };
}

function useModule(game: string): Partial<ModuleSummary> {
  return useTable().modules.find(({ id }) => id === game) ?? {};
}

/** Lights in a pattern that the game's id decides, so that each game has a picture of its own. */
export function Art({ game, settings }: ArtProps): JSX.Element {
  const lights = Array.from({ length: 27 }, (_, index) => {
    const [column, row] = [(index % 9) - 4, Math.floor(index / 9) - 1];
    const place = 3 * Math.abs(column) + row + 1;
    const code = (game.charCodeAt(place % game.length) * (place + 3)) % 11;
    return (
      <Led
        key={index}
        x={24 * column}
        y={26 * row}
        size={8}
        color={code < 6 ? parseColor(seatColor(settings, code % 3)) : 0}
      />
    );
  });
  return (
    <svg viewBox="-115 -50 230 100" aria-hidden="true">
      {lights}
    </svg>
  );
}

export function Charts({ lines, statistics }: ChartsProps): JSX.Element {
  const namesIn = (part: 'counts' | 'dice') => [...new Set(lines.flatMap((line) => Object.keys(line[part])))];
  const faces = namesIn('dice').map((face) => ({ head: face, value: ({ dice }: Line) => dice[face] ?? 0 }));
  return (
    <>
      {namesIn('counts').map((name) => (
        <Bars
          key={name}
          title={spelt(name)}
          lines={lines}
          value={countOf(name)}
          leaders={(names) => t('general.chart.most', { names })}
          none={t('general.chart.none')}
        />
      ))}
      {faces.length > 0 && (
        <Grid title={t('general.chart.rolls')} corner={t('general.chart.rolled')} lines={lines} columns={faces} />
      )}
      {lines.some(({ against }) => Object.keys(against).length > 0) && (
        <Feuds title={t('general.chart.feuds')} lines={lines} did="struck at" />
      )}
      {statistics && (
        <Chart title={t('general.chart.whole')}>
          <View {...statistics} />
        </Chart>
      )}
    </>
  );
}

/** The lights in rows, over a row of buttons. Lights that are no grid are wrapped into a square. */
export function DrawnBoard({ game, frame, panel, ...pressing }: DrawnBoardProps): JSX.Element {
  const { layout } = useModule(game);
  const count = layout?.lights ?? frame.length;
  const columns = layout?.columns ?? Math.max(Math.min(count, 8), Math.ceil(Math.sqrt(count)), 1);
  const switches: typeof panel.switches =
    layout?.switches.map((id) => panel.switches.find((one) => one.id === id) ?? { id }) ?? panel.switches;
  return (
    <div class="tabletop lights">
      <svg
        viewBox={`-25 -25 ${50 * columns} ${50 * Math.ceil(count / columns)}`}
        role="img"
        aria-label={t('general.lights')}
      >
        {Array.from({ length: count }, (_, led) => (
          <Led
            key={led}
            x={50 * (led % columns)}
            y={50 * Math.floor(led / columns)}
            size={17}
            color={frame[led] ?? 0}
          />
        ))}
      </svg>
      <div class="switches">
        {switches.map(({ color = panel.color ?? '#8d82c4', ...one }, index) => (
          <BoardButton key={one.id} of={{ ...one, color }} index={index} {...pressing} />
        ))}
      </div>
    </div>
  );
}
