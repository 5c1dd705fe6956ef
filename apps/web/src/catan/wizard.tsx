import { catanPegs, catanWords, type WizardPanel } from '@tablelit/controls';
import { wizardMessages } from '@tablelit/messages';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { addMessages, say } from '../shell/say.ts';
import { Stage } from '../shell/stage.tsx';
import { capitalised } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { usePanel } from '../table/live.ts';
import { lampOf, Lamps } from './lamps.tsx';
import { PlacePicker } from './place-picker.tsx';
import { Ask, TOOL, stepOf, send, undrawnPlaces, type Step } from './wizard-steps.tsx';
import './play.css';
import './pegs.css';
import './wizard.css';

addMessages(wizardMessages);

export function Wizard(): JSX.Element | null {
  const isThere = useTable().tools.includes(TOOL);
  const panel = usePanel(TOOL) as WizardPanel | undefined;
  useEffect(() => {
    if (!isThere) return undefined;
    const leave = () => send({ type: 'leave' });
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);
  if (!isThere) {
    return (
      <p>
        The wizard needs a peg board. Start Tablelit with <code>catan --wiring FILE</code>.
      </p>
    );
  }
  if (!panel) return null;
  const { stage, problem } = panel;
  const step = stepOf(panel);
  return (
    <div class="wizard">
      <Stage
        board={<BoardMap panel={panel} step={step} />}
        headline={step.headline}
        hint={step.hint}
        color={undefined}
        question={`${stage} ${panel.step[0]}`}
        answers={
          <>
            {step.answers}
            <div role="alert">{problem && <p class="problem">{say(problem)}</p>}</div>
          </>
        }
      >
        {step.more}
        {stage !== 'closed' && <Ask type="leave">Stop for now</Ask>}
      </Stage>
    </div>
  );
}

function BoardMap({ panel: { board }, step }: { readonly panel: WizardPanel; readonly step: Step }): JSX.Element {
  const { frame, chosen, sends } = step;
  const { corners, edges, tiles } = catanPegs.pegsOf(board);
  const places = [...corners, ...edges, ...tiles].filter((place) => sends ?? place === chosen);
  const others = undrawnPlaces(board);
  return (
    <div class="pegs quiet">
      <PlacePicker
        board={board}
        label="The board"
        places={sends ? [...places, ...others] : []}
        spots={new Map(others.map((place) => [place, lampOf(board, { place, part: 0 }) ?? { x: 0, y: 0 }]))}
        lit={new Map(places.map((place) => [place, capitalised(catanWords.describePeg(board, place))]))}
        chosen={chosen}
        onPick={(what) => sends && send({ type: sends, what })}
      >
        <Lamps board={board} frame={frame} />
      </PlacePicker>
    </div>
  );
}
