import type { Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { WithScreens } from '../games.tsx';
import { Choice, Percent, Switch } from '../shell/fields.tsx';
import { ColorAdvice, ColorField } from '../shell/player-fields.tsx';
import { useTable } from '../shell/table-context.ts';
import { attempt } from '../shell/toast.tsx';
import { GameSettings, type OpenGame } from './game-settings.tsx';
import { save } from './save.ts';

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
