import { playerName } from '@tablelit/controls';
import type { MolkkyTypes } from '@tablelit/core';
import type { JSX } from 'preact';
import { useRights } from '../link/seats.ts';
import type { PlayProps } from '../screens.ts';
import { Announcer } from './announcer.tsx';
import { useIsSimulated, usePins } from './board.ts';
import { Pad } from './pad.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { Sheet } from './sheet.tsx';
import { Simulator } from './simulator.tsx';
import { TeamsButton } from './teams-dialog.tsx';
import { prompt, tell } from './words.ts';
import './play.css';

export function Play({ snapshot, seats, act, ending, children }: PlayProps<MolkkyTypes>): JSX.Element {
  const { id, view, players, result, revision, events } = snapshot;
  const { isOwner } = useRights(snapshot);
  const anyPanel = usePins();
  const panel = anyPanel?.gameId === id ? anyPanel : undefined;
  const isSimulated = useIsSimulated();
  const name = (seat: number) => playerName(players, seat);
  const { who, does, hint } = prompt(view, result?.ranking[0] ?? [], name);
  const news = events.flatMap((event) => tell(event, name)?.text ?? []);

  return (
    <div class={`lawn first-screen${result ? ' over' : ''}`} style={{ '--teams': view.order.length }}>
      <div class="scores">
        <div class="call" role="status">
          <h1>
            <bdi>{who}</bdi> <span>{does}</span>
          </h1>
          <p>{hint}</p>
        </div>
        <Scoreboard view={view} name={name} />
      </div>
      {view.turn !== null && seats.includes(view.turn) && (
        <Pad revision={revision} view={view} seat={view.turn} panel={panel} act={act} />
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
        <Announcer revision={revision} words={[...news, who, `${does}.`, hint].filter(Boolean).join(' ')} />
      </div>
    </div>
  );
}
