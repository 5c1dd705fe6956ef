import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { suitsBots } from '../game/bot-seats.tsx';
import { useRights } from '../link/seats.ts';
import type { Screens } from '../screens.ts';
import { BotField } from '../shell/bot-field.tsx';
import { ColorAdvice, PlayerFields } from '../shell/player-fields.tsx';
import { useTable } from '../shell/table-context.ts';
import { attempt, toast } from '../shell/toast.tsx';
import { colorOf } from '../shell/words.ts';
import type { LiveGame } from '../table/use-game.ts';
import { save } from './save.ts';
import { UnderWay } from './under-way.ts';

export interface OpenGame {
  readonly snapshot: Snapshot;
  readonly screens: Screens;
  readonly send: LiveGame['send'];
}

export function GameSettings({ snapshot, screens, send }: OpenGame): JSX.Element {
  const { access, settings } = useTable();
  const { id, game, players, view, result } = snapshot;
  const { held, isOwner } = useRights(snapshot);
  const editable = players.filter(({ seat }) => held.includes(seat));
  const change = (seat: number, changes: object) =>
    save('PATCH /games/:id/players/:seat', { id, seat: String(seat), body: changes });

  function changeRules(rules: object): void {
    const action = screens.changeRules?.(view, rules);
    if (action) send({ action });
  }

  async function keepForNewGames(): Promise<void> {
    const length = Math.max(settings.colors.length, ...players.map(({ seat }) => seat + 1));
    const colors = Array.from(
      { length },
      (_, seat) => colorOf(players, seat) ?? (settings.colors[seat % settings.colors.length] as string),
    );
    await save('PATCH /settings', {
      body: {
        colors,
        houseRules: { ...settings.houseRules, [game]: screens.rulesOf(view) },
      },
    });
    toast('New games will start with these colours and rules.');
  }

  return (
    <section class="group">
      <h3>{access.role === 'host' ? 'This game' : 'Your seat'}</h3>
      {editable.map((player) => (
        <PlayerFields key={player.seat} player={player} onChange={(changes) => change(player.seat, changes)}>
          {!result && (player.bot !== undefined || suitsBots(screens, view)) && (
            <BotField game={game} player={player} onChange={({ bot = null }) => change(player.seat, { bot })} />
          )}
        </PlayerFields>
      ))}
      {screens.usesTableSettings && <ColorAdvice players={players} />}
      {access.role === 'host' && (
        <>
          {isOwner && !result && screens.changeRules && screens.Rules && (
            <UnderWay.Provider value>
              <screens.Rules rules={screens.rulesOf(view)} onChange={changeRules} />
            </UnderWay.Provider>
          )}
          <button onClick={() => attempt(keepForNewGames())}>Keep colours and rules for new games</button>
        </>
      )}
    </section>
  );
}
