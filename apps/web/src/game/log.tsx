import type { Seat } from '@tablelit/core';
import { playerName, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import type { Screens } from '../screens.ts';
import { Dot } from '../shell/icon.tsx';
import { say } from '../shell/say.ts';
import { colorOf } from '../shell/words.ts';

const SETBACKS: Partial<Record<Snapshot['cause'], string>> = {
  undo: 'Undone. The game is back to here:',
  rollback: "The host's board lost some moves. The game is back to here:",
};

interface Props {
  readonly snapshot: Snapshot;
  readonly screens: Screens;
  /** The seat whose hand the page shows. */
  readonly reader?: Seat | undefined;
}

export function Log({ snapshot, screens, reader }: Props): JSX.Element {
  const { log, events, players, cause, view } = snapshot;
  const tell = (some: typeof log) =>
    some.flatMap((event) => screens.tell(event, (seat) => playerName(players, seat), view, reader) ?? []);
  const lines = tell(log).reverse();
  const setback = SETBACKS[cause];
  const news = setback ? [setback] : tell(events).map(({ text }) => say(text));
  return (
    <section class="log stack">
      <h2>So far</h2>
      {/* Only the news is read out, not the whole list as it shifts. */}
      <p class="unseen" role="status">
        {news.join(' ')}
      </p>
      <ol tabIndex={0} aria-label="What happened, newest first">
        {setback && <li>{setback}</li>}
        {lines.length === 0 && <li class="soft">Nothing yet.</li>}
        {lines.map(({ seat, text }, index) => (
          <li key={index}>
            <Dot color={colorOf(players, seat)} />
            {say(text)}
          </li>
        ))}
      </ol>
    </section>
  );
}
