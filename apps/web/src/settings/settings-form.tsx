/** The settings: of the open game, of new games, and of the whole table. */
import type { RequestOf, Route, Settings, Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { suitsBots } from '../game/beside-board.tsx';
import { WithScreens } from '../games.tsx';
import { useRights } from '../link/seats.ts';
import { UnderWay, type Screens } from '../screens.ts';
import { blameField, Choice, Percent, Switch } from '../shell/fields.tsx';
import { BotField, ColorAdvice, ColorField, PlayerFields } from '../shell/player-fields.tsx';
import { attempt, toast } from '../shell/toast.tsx';
import { colorOf } from '../shell/words.ts';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import type { LiveGame } from '../table/live.ts';

/** A request to a table that has gone from the network would hang for minutes, while its field looked saved. */
const ANSWER_MS = 10_000;

function save<R extends Route>(route: R, request: RequestOf<R>): Promise<unknown> {
  return call(route, request, AbortSignal.timeout(ANSWER_MS)).catch(blameField);
}

const configure = (changes: Partial<Settings>) => save('PATCH /settings', { body: changes });

export function SettingsForm({ game }: { readonly game: OpenGame | undefined }): JSX.Element {
  const { role } = useTable().access;
  return (
    <>
      {game ? <GameSettings {...game} /> : <NewGameSettings />}
      {role === 'host' && (!game || game.screens.usesTableSettings) && <TableSettings />}
    </>
  );
}

function NewGameSettings(): JSX.Element {
  const { modules, settings } = useTable();
  const { colors, houseRules } = settings;
  const seats = colors.map((color, seat) => ({ seat, color }));
  const keep = (game: string, rules: object) => attempt(configure({ houseRules: { [game]: rules } }));
  return (
    <section class="group">
      <h3>Seat colours</h3>
      <div class="row">
        {seats.map((player) => (
          <ColorField
            key={player.seat}
            player={player}
            onChange={({ color = player.color }) => configure({ colors: colors.with(player.seat, color) })}
          />
        ))}
      </div>
      <ColorAdvice players={seats} />
      {modules.map(({ id }) => (
        <WithScreens key={id} game={id}>
          {(screens) =>
            screens.Rules && (
              <div class="group">
                <h3>New games of {screens.title}</h3>
                <screens.Rules rules={houseRules[id] ?? {}} onChange={(rules) => keep(id, rules)} />
                {Object.keys(houseRules[id] ?? {}).length > 0 && (
                  <button onClick={() => keep(id, {})}>Go back to the usual {screens.title} rules</button>
                )}
              </div>
            )
          }
        </WithScreens>
      ))}
    </section>
  );
}

function TableSettings(): JSX.Element {
  const isGuest = useTable().link.host !== null;
  const { assisted, autoMove, realDice, pace, mute, brightness } = useTable().settings;
  return (
    <section class="group">
      <h3>The whole table</h3>
      <Switch
        label="Assisted mode"
        hint="Light up where each move ends."
        value={assisted}
        onChange={(on) => configure({ assisted: on })}
      />
      <Switch
        label="Play forced moves"
        hint="When there is no choice, move without asking."
        value={autoMove}
        onChange={(on) => configure({ autoMove: on })}
      />
      <Switch
        label="Real dice"
        hint={
          isGuest ? "In a linked game, the host's board decides this." : 'Roll your own, and tap in what they showed.'
        }
        value={realDice}
        onChange={(on) => configure({ realDice: on })}
      />
      <Switch label="Sound" value={!mute} onChange={(on) => configure({ mute: !on })} />
      <Choice
        label="Pace"
        value={pace}
        choices={{ Gentle: 0.5, Normal: 1, Brisk: 2 }}
        onChange={(next) => configure({ pace: next })}
      />
      <Percent label="Brightness" value={brightness} onChange={(next) => configure({ brightness: next })} />
    </section>
  );
}

export interface OpenGame {
  readonly snapshot: Snapshot;
  readonly screens: Screens;
  readonly send: LiveGame['send'];
}

function GameSettings({ snapshot, screens, send }: OpenGame): JSX.Element {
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
