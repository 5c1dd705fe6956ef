import type { MolkkyTypes } from '@tablelit/core';
import { playerName } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import type { PlayProps } from '../screens.ts';
import { say } from '../shell/say.ts';
import { Announcer } from './announcer.tsx';
import { useIsSimulated, usePins } from './board.ts';
import { MissedFall } from './missed-fall.tsx';
import { Pad } from './pad.tsx';
import { cueClass, cueOf, movedWords, offerWords } from './pin-words.ts';
import { Scoreboard } from './scoreboard.tsx';
import { Sheet } from './sheet.tsx';
import { Simulator } from './simulator.tsx';
import { TeamsButton } from './teams-dialog.tsx';
import { prompt, sayEvent } from './words.ts';
import './play.css';

export function Play({ snapshot, seats, act, ending, children }: PlayProps<MolkkyTypes>): JSX.Element {
  const { id, view, players, result, revision, events } = snapshot;
  const { isOwner } = useRights(snapshot);
  const anyPanel = usePins();
  const panel = anyPanel?.gameId === id ? anyPanel : undefined;
  const isSimulated = useIsSimulated();
  const name = (seat: number) => playerName(players, seat);
  const { who, does, hint } = prompt(view, result?.ranking[0] ?? [], name);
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
          {cue && !mayAnswer && (offer || turn === null) && <p class={offer ? 'asks' : cueClass(panel)}>{cue}</p>}
        </div>
        <Scoreboard view={view} name={name} />
      </div>
      {panel && isAsked ? (
        <MissedFall offer={offer} problem={panel.problem} rows={view.formation} name={name} />
      ) : (
        turn !== null && (
          <Pad revision={revision} view={view} seat={turn} panel={panel} act={act} moved={moved || undefined} />
        )
      )}
      <div class="rest stack">
        {ending}
        {panel && isSimulated && !result && <Simulator rows={view.formation} />}
        {children}
        <Sheet snapshot={snapshot} name={name} mayCorrect={isOwner} />
        {isOwner && !result && (
          <div class="row">
            <TeamsButton view={view} name={name} act={act} />
          </div>
        )}
        <Announcer revision={revision} cue={cue} words={[...news, who, `${does}.`, hint].filter(Boolean).join(' ')} />
      </div>
    </div>
  );
}
