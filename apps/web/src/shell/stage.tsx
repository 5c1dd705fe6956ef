import type { ComponentChildren, JSX } from 'preact';
import { Dot } from './icon.tsx';

interface Props {
  readonly board: ComponentChildren;
  readonly headline: string;
  readonly hint: string;
  /** That of whoever the headline is about. */
  readonly color: string | undefined;
  /** Whatever answers the headline. It stays in view with the board, which gives way to it. */
  readonly answers?: ComponentChildren;
  /** Changes when the same taps on the board or the answers come to mean something else. */
  readonly question?: string;
  readonly children: ComponentChildren;
}

/** A board, what to do next in words, and whatever goes with them. */
export function Stage({ board, headline, hint, color, answers, question, children }: Props): JSX.Element {
  return (
    <div class="stage">
      <div class="prompt" role="status">
        <h1 class={headline.length > 24 ? 'long' : ''}>
          {color && <Dot color={color} />}
          {headline}
        </h1>
        <p>{hint}</p>
      </div>
      <div class="board" data-question={question}>
        {board}
      </div>
      <div class="answers stack" data-question={question}>
        {answers}
      </div>
      <div class="beside stack">{children}</div>
    </div>
  );
}
