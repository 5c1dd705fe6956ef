/** The settings: of the open game, of new games, and of the whole table. */
import { seatColor } from '@tablelit/controls';
import { phrase } from '@tablelit/messages';
import type { Player, Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { suitsBots } from '../game/beside-board.tsx';
import { WithScreens } from '../games.tsx';
import { useRights } from '../link/seats.ts';
import { UnderWay, type GameProps } from '../screens.ts';
import { Choice, fieldsOf, Percent, Switch } from '../shell/fields.tsx';
import { ColorAdvice, ColorField } from '../shell/player-fields.tsx';
import { t } from '../shell/say.ts';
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
      <h3>{t('settings.seat-colours')}</h3>
      <div class="row">
        {seats.map((player) => (
          <ColorField
            key={player.seat}
            label={t('settings.seat-colour', { number: player.seat + 1 })}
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
                <h3>{t('settings.new-games', { game: screens.title })}</h3>
                <screens.Rules rules={houseRules[id] ?? {}} onChange={(rules) => keep(id, rules)} />
                {Object.keys(houseRules[id] ?? {}).length > 0 && (
                  <button onClick={() => keep(id, {})}>{t('settings.usual-rules', { game: screens.title })}</button>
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
  const diceHint = t(isGuest ? 'settings.real-dice.guest' : 'settings.real-dice.hint');
  const paces = { [t('settings.pace.gentle')]: 0.5, [t('settings.pace.normal')]: 1, [t('settings.pace.brisk')]: 2 };
  return (
    <section class="group">
      <h3>{t('settings.table')}</h3>
      <Switch label={t('settings.assisted')} hint={t('settings.assisted.hint')} {...field('assisted')} />
      <Switch label={t('settings.forced')} hint={t('settings.forced.hint')} {...field('autoMove')} />
      <Switch label={t('settings.real-dice')} hint={diceHint} {...field('realDice')} />
      <Switch label={t('settings.sound')} value={!settings.mute} onChange={(on) => configure({ mute: !on })} />
      <Choice label={t('settings.pace')} choices={paces} {...field('pace')} />
      <Percent label={t('settings.brightness')} {...field('brightness')} />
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
    toast(phrase('settings.keep.done'));
  }

  return (
    <section class="group">
      <h3>{t(access.role === 'host' ? 'settings.this-game' : 'settings.your-seat')}</h3>
      <Seats snapshot={snapshot} botsOf={botsOf} />
      {screens.usesTableSettings && <ColorAdvice players={players} />}
      {access.role === 'host' && (
        <>
          {isOwner && !result && screens.changeRules && screens.Rules && (
            <UnderWay.Provider value>
              <screens.Rules rules={screens.rulesOf(view)} onChange={changeRules} />
            </UnderWay.Provider>
          )}
          <button onClick={() => attempt(keepForNewGames())}>{t('settings.keep')}</button>
        </>
      )}
    </section>
  );
}
