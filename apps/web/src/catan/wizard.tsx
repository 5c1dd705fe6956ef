/** The wiring wizard's page, and what it asks at each of its stages. */
import { catanPegs, catanWords, wizardSlides, type WizardMessage, type WizardPanel } from '@tablelit/controls';
import type { CatanBoard } from '@tablelit/core';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DialogButton } from '../shell/dialog.tsx';
import { say } from '../shell/say.ts';
import { Stage } from '../shell/stage.tsx';
import { capitalised, listOf } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { sendToBoard, usePanel } from '../table/live.ts';
import { lampOf, Lamps } from './lamps.tsx';
import { PlacePicker } from './place-picker.tsx';
import './play.css';
import './pegs.css';
import './wizard.css';

interface Step {
  readonly headline: string;
  readonly hint: string;
  readonly frame: readonly number[];
  readonly chosen?: string;
  /** What a tap on a place sends. */
  readonly sends?: 'here' | 'show';
  readonly answers: ComponentChildren;
  /** What may lie below the first screen. */
  readonly more: ComponentChildren;
}

const TOOL = 'catan-wiring';
const [WHITE, KNOWN] = [0xffffff, 0x00a040];

const SLIDES: Readonly<Record<wizardSlides.Slide, string>> = {
  switches: 'Press every peg and button. Each light turns from amber to green.',
  red: 'Every LED should be red. If not, change the colour order, in the file or in WLED.',
  green: 'Every LED should be green.',
  blue: 'Every LED should be blue.',
  settlements: 'One LED should be lit at each corner.',
  cities: 'Three LEDs should be lit at each corner.',
  roads: 'Only the roads should be lit.',
  tokens: 'Only the tokens, the numbered ports and the turn light should be lit.',
};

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
  const step = { closed: welcome, switches: askSwitch, lights: askLight, test }[stage](panel);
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
        lit={new Map(places.map((place) => [place, capitalised(placeName(board, place))]))}
        chosen={chosen}
        onPick={(what) => sends && send({ type: sends, what })}
      >
        <Lamps board={board} frame={frame} />
      </PlacePicker>
    </div>
  );
}

const placeName = (board: CatanBoard, place: string) => say(catanWords.pegPhrase(board, place));

function send(message: WizardMessage): void {
  sendToBoard('message', TOOL, message);
}

function Ask({ children, primary, ...message }: WizardMessage & { children: ComponentChildren; primary?: boolean }) {
  return (
    <button class={primary ? 'primary' : ''} onClick={() => send(message)}>
      {children}
    </button>
  );
}

/** The numbered ports and the turn light, which have no mark on the board for a keyboard to reach. */
function undrawnPlaces(board: CatanBoard): readonly string[] {
  const { corners, edges, tiles } = catanPegs.pegsOf(board);
  const drawn = [...corners, ...edges, ...tiles];
  return catanPegs.litPlacesOf(board).filter((place) => !drawn.includes(place));
}

function placeButtons(board: CatanBoard, type: 'here' | 'show'): JSX.Element {
  return (
    <div class="row">
      {undrawnPlaces(board).map((what) => (
        <Ask key={what} type={type} what={what}>
          {capitalised(placeName(board, what))}
        </Ask>
      ))}
    </div>
  );
}

function welcome({ canResume, saved, hasSwitches }: WizardPanel): Step {
  const task = hasSwitches ? 'names each place for you to press, and then lights' : 'lights';
  const starts = (
    <>
      <Ask type="begin" primary={!saved}>
        Learn the wiring
      </Ask>
      <Ask type="test">Test the file as it is</Ask>
    </>
  );
  const resumes = (
    <>
      <Ask type="resume" primary>
        Go on
      </Ask>
      <DialogButton title="Start again?" label="Start again">
        {() => (
          <>
            <p>Either of these drops the answers that you have given so far.</p>
            {starts}
          </>
        )}
      </DialogButton>
    </>
  );
  return {
    headline: 'Wiring wizard',
    hint: saved ? 'The wiring file is saved, and the board is using it.' : `It ${task} each LED for you to find.`,
    frame: [],
    answers: <div class="row">{canResume ? resumes : starts}</div>,
    more: <p>It ends with a test, and saves the wiring file. You can stop at any point, and go on later.</p>,
  };
}

function askSwitch({ board, step: [done, all], wiring }: WizardPanel): Step {
  const { switches, lights } = catanPegs.pegsOf(board);
  const asked = switches[done] ?? '';
  return {
    headline: `Switch ${done + 1} of ${all}`,
    hint: `Press ${placeName(board, asked)}.`,
    frame: lights.map(({ place }) => (place === asked ? WHITE : place in wiring.switches ? KNOWN : 0)),
    chosen: asked,
    answers: (
      <div class="row">
        <Ask type="back">Back</Ask>
        <Ask type="skip">It has no switch</Ask>
      </div>
    ),
    more: <progress value={done} max={all} aria-label="Progress" />,
  };
}

function askLight({ board, step: [done, all], wiring }: WizardPanel): Step {
  return {
    headline: `LED ${done + 1} of ${all}`,
    hint: 'One LED is lit. Tap where it is.',
    frame: catanPegs.ledsByLight(board, wiring.lights).map((leds) => (leds.length > 0 ? KNOWN : 0)),
    sends: 'here',
    answers: (
      <>
        {placeButtons(board, 'here')}
        <div class="row">
          <Ask type="back">Back</Ask>
          <Ask type="skip">I see none</Ask>
          <Ask type="skipRest">The rest are unused</Ask>
        </div>
      </>
    ),
    more: <progress value={done} max={all} aria-label="Progress" />,
  };
}

function test({ board, wiring, tested, showing, hasSwitches }: WizardPanel): Step {
  const { switches, corners } = catanPegs.pegsOf(board);
  const slide = wizardSlides.SLIDES.find((name) => name === showing);
  const some = (names: readonly string[]) => {
    const words = names.slice(0, 3).map((name) => placeName(board, name));
    return listOf(names.length > 3 ? [...words, `${names.length - 3} more`] : words);
  };
  const untested = switches.filter((name) => name in wiring.switches && !tested.includes(name));
  const lacks = [
    ['No switch', switches.filter((name) => hasSwitches && !(name in wiring.switches))],
    ['No LED', catanPegs.litPlacesOf(board).filter((place) => !(place in wiring.lights))],
    ['Too few LEDs for a city', corners.filter((corner) => (wiring.lights[corner]?.length ?? 3) < 3)],
  ] as const;
  const pressed = slide === 'switches' ? tested.at(-1) : undefined;
  const suspect = slide ? pressed : showing;
  const task = slide ? SLIDES[slide] : `Only ${placeName(board, showing)} should be lit.`;
  return {
    headline: 'Test the board',
    hint: pressed ? `Last pressed: ${placeName(board, pressed)}. ${untested.length || 'None'} to go.` : task,
    frame: wizardSlides.pictureOf(board, showing, tested),
    sends: 'show',
    answers: (
      <>
        <div class="row slides" role="group" aria-label="Tests">
          {wizardSlides.SLIDES.filter((what) => hasSwitches || what !== 'switches').map((what) => (
            <button key={what} aria-pressed={what === showing} onClick={() => send({ type: 'show', what })}>
              {capitalised(what)}
            </button>
          ))}
        </div>
        <div class="row">
          <Ask type="save" primary>
            Save the file
          </Ask>
          {suspect && (
            <Ask type="redo" what={suspect}>
              Learn this place again
            </Ask>
          )}
        </div>
      </>
    ),
    more: (
      <>
        {hasSwitches && (
          <p>{untested.length > 0 ? `Still to press: ${some(untested)}.` : 'No switch is left to test.'}</p>
        )}
        <div class="advice">
          {lacks.map(
            ([what, names]) =>
              names.length > 0 && (
                <p key={what}>
                  {what}: {some(names)}.
                </p>
              ),
          )}
        </div>
        {placeButtons(board, 'show')}
        <div class="row">
          {hasSwitches && (
            <Ask type="redo" what="switches">
              All switches again
            </Ask>
          )}
          <Ask type="redo" what="lights">
            All LEDs again
          </Ask>
        </div>
      </>
    ),
  };
}
