/** A match of Mölkky on a page. */
import type { NameOf } from '@tablelit/controls';
import { molkky, type MolkkyTypes } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import type { PlayProps } from '../screens.ts';
import { AfterPaint } from '../shell/after-paint.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { Switch } from '../shell/fields.tsx';
import { lazy } from '../shell/lazy.tsx';
import { say } from '../shell/say.ts';
import { playerName } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { allowOffline } from '../table/foresee.ts';
import { memberName } from './names.ts';
import { MissedFall, Pad } from './pad.tsx';
import { cueClass, cueOf, movedWords, offerWords, useIsSimulated, usePins } from './pins.ts';
import { Scoreboard } from './scoreboard.tsx';
import { Sheet } from './sheet.tsx';
import { sayEvent } from './words.ts';
import './play.css';

const Simulator = lazy(async () => (await import('./simulator.tsx')).Simulator);
const Teams = lazy(async () => (await import('./teams.tsx')).Teams);

allowOffline(molkky);

export function Play({ snapshot, seats, act, ending, children }: PlayProps<MolkkyTypes>): JSX.Element {
  const { id, view, players, result, revision, events, waiting } = snapshot;
  const { isOwner, mayCorrect } = useRights(snapshot);
  const anyPanel = usePins();
  // The pins speak to the table, so their last word is stale while this phone is on its own.
  const isInStep = useTable().state === 'online' && !waiting;
  const panel = isInStep && anyPanel?.gameId === id ? anyPanel : undefined;
  const unsent =
    waiting && say(phrase('molkky.waiting', { count: waiting.moves.filter(({ isSent }) => !isSent).length }));
  const isSimulated = useIsSimulated();
  const name = (seat: number) => playerName(players, seat);
  const { who, does, hint } = prompt(snapshot, name);
  const news = events.map((event) => sayEvent(event, name));
  const turn = view.turn !== null && seats.includes(view.turn) ? view.turn : null;
  const offer = panel?.offer ?? undefined;
  const [checkedAt, setCheckedAt] = useState<number>();
  const mayAnswer = offer && (isOwner || seats.includes(offer.seat));
  const isAsked = mayAnswer && (offer.wasDown || turn === null || checkedAt === revision);
  const moved = mayAnswer && { words: movedWords(offer, name), check: () => setCheckedAt(revision) };
  const cue = say(offer ? (offer.wasDown ? offerWords : movedWords)(offer, name) : panel ? cueOf(panel) : '');

  return (
    <div class={`lawn first-screen${result ? ' over' : ''}`} style={{ '--teams': view.order.length }}>
      <div class="scores">
        <div class="call" role="status">
          <h1>
            <bdi>{who}</bdi> <span>{does}</span>
          </h1>
          <p>{hint}</p>
          {unsent && turn === null && <p class="asks">{unsent}</p>}
          {cue && !mayAnswer && (offer || turn === null) && <p class={offer ? 'asks' : cueClass(panel)}>{cue}</p>}
        </div>
        <Scoreboard view={view} name={name} />
      </div>
      {panel && isAsked ? (
        <MissedFall offer={offer} problem={panel.problem} rows={view.formation} name={name} />
      ) : (
        turn !== null && (
          <Pad
            revision={revision}
            view={view}
            seat={turn}
            panel={panel}
            act={act}
            moved={moved || undefined}
            unsent={unsent}
          />
        )
      )}
      <div class="rest stack">
        {!waiting && ending}
        {panel && isSimulated && !result && <Simulator rows={view.formation} />}
        {children}
        <AfterPaint>
          <Sheet snapshot={snapshot} name={name} mayCorrect={mayCorrect} />
        </AfterPaint>
        {isOwner && !result && !snapshot.tournament && view.teams.length > 1 && (
          <div class="row">
            <DialogButton title="Teams" label="A team joins or leaves">
              {/* A team that joins empties the form. */}
              {() => <Teams key={view.teams.length} snapshot={snapshot} name={name} act={act} />}
            </DialogButton>
          </div>
        )}
        <Announcer revision={revision} cue={cue} words={[...news, who, `${does}.`, hint].filter(Boolean).join(' ')} />
      </div>
    </div>
  );
}

/** The name stands apart, so that a long one can be cut short without the words after it. */
interface Prompt {
  readonly who: string;
  readonly does: string;
  readonly hint: string;
}

/** Whose throw it is, and what hangs on it. */
function prompt(snapshot: Snapshot<MolkkyTypes>, name: NameOf): Prompt {
  const { view, result } = snapshot;
  const winners = result?.ranking[0] ?? [];
  const team = view.teams[view.turn ?? -1];
  if (!team) {
    const [alone, rival] = view.teams;
    const does = alone?.out ? 'is out' : alone?.needs === 0 ? 'has finished!' : 'has had every round';
    if (!rival) return { who: name(0), does, hint: 'The practice is over.' };
    const hint = 'The match is over.';
    return winners.length > 1
      ? { who: '', does: 'A draw!', hint }
      : { who: name(winners[0] ?? 0), does: 'wins!', hint };
  }
  const { rules } = view;
  const starts = view.round === 1 && view.order[0] === team.seat && team.misses === 0;
  const costly = rules.afterMisses === 'zero' || (rules.afterMisses === 'out' && !team.neverOut);
  const warning = costly && team.misses === rules.misses - 1 ? ' Must not miss!' : '';
  const thrower = team.player === null ? '' : `${memberName(snapshot, team.seat, team.player)} throws. `;
  const task =
    view.phase === 'molkkout'
      ? `Mölkkout, with ${view.molkkoutThrows ?? 1} to go. Set all five pins in line.`
      : `${team.needs} to finish.${warning}`;
  return { who: name(team.seat), does: starts ? 'starts' : 'to throw', hint: thrower + task };
}

interface Props {
  readonly revision: number;
  readonly words: string;
  /** What the pins have to say to people who are not looking at a screen. */
  readonly cue: string;
}

/** Reads each throw aloud, on the one device that asks for it. */
function Announcer({ revision, words, cue }: Props): JSX.Element | null {
  const [on, setOn] = useState(false);
  useEffect(() => {
    if (!on) return undefined;
    speak(words);
    return () => speechSynthesis.cancel();
  }, [on, revision]);
  // A new revision cuts off whatever was being said, so the cue is said again after it.
  useEffect(() => {
    if (on && cue) speak(cue);
  }, [on, revision, cue]);
  return 'speechSynthesis' in window ? (
    <Switch label="Read scores aloud" hint="On this device." value={on} onChange={setOn} />
  ) : null;
}

function speak(words: string): void {
  const speech = new SpeechSynthesisUtterance(words);
  speech.lang = 'en';
  // Other voices need the internet, which a lawn may not have.
  speech.voice =
    speechSynthesis.getVoices().find(({ localService, lang }) => localService && lang.startsWith('en')) ?? null;
  speechSynthesis.speak(speech);
}
