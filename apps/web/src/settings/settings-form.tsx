/** The settings: of the open game, of new games, and of the whole table. */
import { seatColor } from '@tablelit/controls';
import type { Player, Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { suitsBots } from '../game/beside-board.tsx';
import { WithScreens } from '../games.tsx';
import { useRights } from '../link/seats.ts';
import { UnderWay, type GameProps } from '../screens.ts';
import { Choice, fieldsOf, Percent, Switch } from '../shell/fields.tsx';
import { ColorAdvice, ColorField } from '../shell/player-fields.tsx';
import { attempt, toast } from '../shell/toast.tsx';
import { colorOf } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import type { LiveGame } from '../table/live.ts';
import { save } from './save.ts';
import { HostSeats, OwnSeats } from './sitters.tsx';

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
            label={`Colour of seat ${player.seat + 1}`}
            value={player.color}
            onChange={(color) => configure({ colors: colors.with(player.seat, color) })}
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
  const { settings } = useTable();
  const field = fieldsOf(settings, configure);
  const diceHint = isGuest
    ? "In a linked game, the host's board decides this."
    : 'Roll your own, and tap in what they showed.';
  return (
    <section class="group">
      <h3>The whole table</h3>
      <Switch label="Assisted mode" hint="Light up where each move ends." {...field('assisted')} />
      <Switch label="Play forced moves" hint="When there is no choice, move without asking." {...field('autoMove')} />
      <Switch label="Real dice" hint={diceHint} {...field('realDice')} />
      <Switch label="Sound" value={!settings.mute} onChange={(on) => configure({ mute: !on })} />
      <Choice label="Pace" choices={{ Gentle: 0.5, Normal: 1, Brisk: 2 }} {...field('pace')} />
      <Percent label="Brightness" {...field('brightness')} />
    </section>
  );
}

export interface OpenGame extends GameProps {
  readonly send: LiveGame['send'];
}

function GameSettings({ snapshot, screens, send }: OpenGame): JSX.Element {
  const { access, settings } = useTable();
  const { game, players, view, result } = snapshot;
  const { isOwner } = useRights(snapshot);
  const Seats = access.role === 'host' ? HostSeats : OwnSeats;
  const botsOf = ({ bot }: Player) => !result && (bot !== undefined || suitsBots(screens, view)) && game;

  function changeRules(rules: object): void {
    const action = screens.changeRules?.(view, rules);
    if (action) send({ action });
  }

  async function keepForNewGames(): Promise<void> {
    const length = Math.max(settings.colors.length, ...players.map(({ seat }) => seat + 1));
    const colors = Array.from({ length }, (_, seat) => colorOf(players, seat) ?? seatColor(settings, seat));
    await configure({ colors, houseRules: { ...settings.houseRules, [game]: screens.rulesOf(view) } });
    toast('New games will start with these colours and rules.');
  }

  return (
    <section class="group">
      <h3>{access.role === 'host' ? 'This game' : 'Your seat'}</h3>
      <Seats snapshot={snapshot} botsOf={botsOf} />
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
