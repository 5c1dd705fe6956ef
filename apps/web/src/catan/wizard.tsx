/** The wiring wizard's page, and what it asks at each of its stages. */
import { catanPegs, catanWords, wizardSlides, type WizardMessage, type WizardPanel } from '@tablelit/controls';
import type { CatanBoard } from '@tablelit/core';
import { phrase, type Key } from '@tablelit/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DialogButton } from '../shell/dialog.tsx';
import { rich, say, t } from '../shell/say.ts';
import { Stage } from '../shell/stage.tsx';
import { capitalised } from '../shell/words.ts';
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

const { pegPhrase } = catanWords;
const TOOL = 'catan-wiring';
const [WHITE, KNOWN] = [0xffffff, 0x00a040];

const SLIDES: Readonly<Record<wizardSlides.Slide, { readonly label: Key; readonly task: Key }>> = {
  switches: { label: 'wizard.slide.switches', task: 'wizard.slide.switches.task' },
  red: { label: 'wizard.slide.red', task: 'wizard.slide.red.task' },
  green: { label: 'wizard.slide.green', task: 'wizard.slide.green.task' },
  blue: { label: 'wizard.slide.blue', task: 'wizard.slide.blue.task' },
  settlements: { label: 'wizard.slide.settlements', task: 'wizard.slide.settlements.task' },
  cities: { label: 'wizard.slide.cities', task: 'wizard.slide.cities.task' },
  roads: { label: 'wizard.slide.roads', task: 'wizard.slide.roads.task' },
  tokens: { label: 'wizard.slide.tokens', task: 'wizard.slide.tokens.task' },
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
    return <p>{rich('wizard.absent', { code: (command) => <code>{command}</code> })}</p>;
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
        {stage !== 'closed' && <Ask type="leave">{t('wizard.leave')}</Ask>}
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
        label={t('wizard.picture')}
        places={sends ? [...places, ...others] : []}
        spots={new Map(others.map((place) => [place, lampOf(board, { place, part: 0 }) ?? { x: 0, y: 0 }]))}
        lit={new Map(places.map((place) => [place, placeLabel(board, place)]))}
        chosen={chosen}
        onPick={(what) => sends && send({ type: sends, what })}
      >
        <Lamps board={board} frame={frame} />
      </PlacePicker>
    </div>
  );
}

const placeLabel = (board: CatanBoard, place: string) => capitalised(say(pegPhrase(board, place)));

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
          {placeLabel(board, what)}
        </Ask>
      ))}
    </div>
  );
}

function welcome({ canResume, saved, hasSwitches }: WizardPanel): Step {
  const intro = hasSwitches ? 'wizard.intro' : 'wizard.intro.leds';
  const starts = (
    <>
      <Ask type="begin" primary={!saved}>
        {t('wizard.begin')}
      </Ask>
      <Ask type="test">{t('wizard.test-file')}</Ask>
    </>
  );
  const resumes = (
    <>
      <Ask type="resume" primary>
        {t('wizard.resume')}
      </Ask>
      <DialogButton title={t('wizard.again.title')} label={t('wizard.again')}>
        {() => (
          <>
            <p>{t('wizard.again.warning')}</p>
            {starts}
          </>
        )}
      </DialogButton>
    </>
  );
  return {
    headline: t('wizard.headline'),
    hint: t(saved ? 'wizard.saved' : intro),
    frame: [],
    answers: <div class="row">{canResume ? resumes : starts}</div>,
    more: <p>{t('wizard.about')}</p>,
  };
}

function askSwitch({ board, step: [done, all], wiring }: WizardPanel): Step {
  const { switches, lights } = catanPegs.pegsOf(board);
  const asked = switches[done] ?? '';
  return {
    headline: t('wizard.switch', { number: done + 1, count: all }),
    hint: t('wizard.switch.ask', { place: pegPhrase(board, asked) }),
    frame: lights.map(({ place }) => (place === asked ? WHITE : place in wiring.switches ? KNOWN : 0)),
    chosen: asked,
    answers: (
      <div class="row">
        <Ask type="back">{t('wizard.back')}</Ask>
        <Ask type="skip">{t('wizard.switch.none')}</Ask>
      </div>
    ),
    more: <progress value={done} max={all} aria-label={t('wizard.progress')} />,
  };
}

function askLight({ board, step: [done, all], wiring }: WizardPanel): Step {
  return {
    headline: t('wizard.led', { number: done + 1, count: all }),
    hint: t('wizard.led.ask'),
    frame: catanPegs.ledsByLight(board, wiring.lights).map((leds) => (leds.length > 0 ? KNOWN : 0)),
    sends: 'here',
    answers: (
      <>
        {placeButtons(board, 'here')}
        <div class="row">
          <Ask type="back">{t('wizard.back')}</Ask>
          <Ask type="skip">{t('wizard.led.none')}</Ask>
          <Ask type="skipRest">{t('wizard.led.rest')}</Ask>
        </div>
      </>
    ),
    more: <progress value={done} max={all} aria-label={t('wizard.progress')} />,
  };
}

function test({ board, wiring, tested, showing, hasSwitches }: WizardPanel): Step {
  const { switches, corners } = catanPegs.pegsOf(board);
  const slide = wizardSlides.SLIDES.find((name) => name === showing);
  const some = (names: readonly string[]) => {
    const first = names.slice(0, 3).map((name) => pegPhrase(board, name));
    return names.length > 3 ? [...first, phrase('wizard.more-places', { count: names.length - 3 })] : first;
  };
  const untested = switches.filter((name) => name in wiring.switches && !tested.includes(name));
  const lacks = [
    ['wizard.lacks.switch', switches.filter((name) => hasSwitches && !(name in wiring.switches))],
    ['wizard.lacks.led', catanPegs.litPlacesOf(board).filter((place) => !(place in wiring.lights))],
    ['wizard.lacks.city', corners.filter((corner) => (wiring.lights[corner]?.length ?? 3) < 3)],
  ] as const;
  const pressed = slide === 'switches' ? tested.at(-1) : undefined;
  const suspect = slide ? pressed : showing;
  const task = slide ? t(SLIDES[slide].task) : t('wizard.test.place', { place: pegPhrase(board, showing) });
  return {
    headline: t('wizard.test'),
    hint: pressed ? t('wizard.test.pressed', { place: pegPhrase(board, pressed), count: untested.length }) : task,
    frame: wizardSlides.pictureOf(board, showing, tested),
    sends: 'show',
    answers: (
      <>
        <div class="row" role="group" aria-label={t('wizard.slides')}>
          {wizardSlides.SLIDES.filter((what) => hasSwitches || what !== 'switches').map((what) => (
            <button key={what} aria-pressed={what === showing} onClick={() => send({ type: 'show', what })}>
              {t(SLIDES[what].label)}
            </button>
          ))}
        </div>
        <div class="row">
          <Ask type="save" primary>
            {t('wizard.save')}
          </Ask>
          {suspect && (
            <Ask type="redo" what={suspect}>
              {t('wizard.redo')}
            </Ask>
          )}
        </div>
      </>
    ),
    more: (
      <>
        {hasSwitches && (
          <p>{untested.length > 0 ? t('wizard.test.left', { places: some(untested) }) : t('wizard.test.done')}</p>
        )}
        <div class="advice">
          {lacks.map(([key, names]) => names.length > 0 && <p key={key}>{t(key, { places: some(names) })}</p>)}
        </div>
        {placeButtons(board, 'show')}
        <div class="row">
          {hasSwitches && (
            <Ask type="redo" what="switches">
              {t('wizard.redo.switches')}
            </Ask>
          )}
          <Ask type="redo" what="lights">
            {t('wizard.redo.leds')}
          </Ask>
        </div>
      </>
    ),
  };
}
