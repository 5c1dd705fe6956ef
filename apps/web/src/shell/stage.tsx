import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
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
  const stage = useRef<HTMLDivElement>(null);
  // Beside the words, the board is as tall as the banners allow. Its row cannot tell it, since that runs on below the screen.
  useLayoutEffect(() => {
    const measure = () => stage.current?.style.setProperty('--room', `${stage.current.clientHeight}px`);
    const observer = new ResizeObserver(measure);
    measure();
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={stage} class="stage first-screen">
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
