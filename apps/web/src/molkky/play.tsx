/** A match of Mölkky on a page. */
import { molkky, type MolkkyTypes } from '@tablelit/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import type { Narration, PlayProps } from '../screens.ts';
import { AfterPaint } from '../shell/after-paint.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';
import { say, t } from '../shell/say.ts';
import { playerName } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { allowOffline } from '../table/foresee.ts';
import { Announcer } from './announcer.tsx';
import { Named, sayNamed } from './named.tsx';
import { MissedFall, Pad } from './pad.tsx';
import { cueClass, cueOf, movedWords, offerWords, useIsSimulated, usePins } from './pins.ts';
import { promptOf } from './prompt.ts';
import { Scoreboard } from './scoreboard.tsx';
import { Sheet } from './sheet.tsx';
import { logLine, sayEvent } from './words.ts';
import './play.css';

const Simulator = lazy(async () => (await import('./simulator.tsx')).Simulator);
const Teams = lazy(async () => (await import('./teams.tsx')).Teams);

allowOffline(molkky);

export const narration: Narration<MolkkyTypes> = { tell: logLine };

export function Play({ snapshot, seats, act, ending, children }: PlayProps<MolkkyTypes>): JSX.Element {
  const { id, view, players, result, revision, events, waiting } = snapshot;
  const { isOwner, mayCorrect } = useRights(snapshot);
  const anyPanel = usePins();
  // The pins speak to the table, so their last word is stale while this phone is on its own.
  const isInStep = useTable().state === 'online' && !waiting;
  const panel = isInStep && anyPanel?.gameId === id ? anyPanel : undefined;
  const unsent = waiting && t('molkky.waiting', { count: waiting.moves.filter(({ isSent }) => !isSent).length });
  const isSimulated = useIsSimulated();
  const name = (seat: number) => playerName(players, seat);
  const { heading, who, hint } = promptOf(snapshot, name);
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
            <Named message={heading} values={{ name: who }} />
          </h1>
          <p>{say(hint)}</p>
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
            <DialogButton title={t('molkky.teams')} label={t('molkky.teams.change')}>
              {/* A team that joins empties the form. */}
              {() => <Teams key={view.teams.length} snapshot={snapshot} name={name} act={act} />}
            </DialogButton>
          </div>
        )}
        <Announcer
          revision={revision}
          cue={cue}
          words={[...news, `${sayNamed(heading, { name: who })}.`, say(hint)].filter(Boolean).join(' ')}
        />
      </div>
    </div>
  );
}
