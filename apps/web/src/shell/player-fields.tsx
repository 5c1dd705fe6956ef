/** The fields for a player's name, colour and bot. */
import { channelsOf, parseColor } from '@tablelit/controls';
import type { RecordedPlayer } from '@tablelit/core';
import type { Player } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useTable } from '../table/connection.ts';
import { useDraft } from './fields.tsx';
import { t } from './say.ts';
import { botName, listOf, oneLine, playerName } from './words.ts';

interface Props {
  readonly player: Player;
  /** A `bot` that is given as undefined hands the seat to a person. */
  readonly onChange: (changes: Partial<RecordedPlayer>) => unknown;
  /** A name then counts as it is typed, and not only once it is done. */
  readonly eager?: boolean;
  /** The kind of game, if one of its bots may take the seat. */
  readonly botsOf?: string | false;
  /** What an empty name stands for, if that is not the seat's colour. */
  readonly placeholder?: string | undefined;
  readonly isNameFixed?: boolean;
}

interface ColorProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (color: string) => unknown;
}

export function ColorField({ label, value, onChange }: ColorProps): JSX.Element {
  const { shown, edit, commit } = useDraft(value, onChange);
  return (
    <input
      type="color"
      aria-label={label}
      value={shown}
      onInput={(event) => edit(event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget.value)}
    />
  );
}

export function PlayerFields({ player, onChange, eager, botsOf, placeholder, isNameFixed }: Props): JSX.Element {
  const { shown, edit, commit } = useDraft(player.name ?? '', (name) => onChange({ name: oneLine(name) }));
  return (
    <div class="player-fields">
      <ColorField
        label={t('field.seat.color', { number: player.seat + 1 })}
        value={player.color}
        onChange={(color) => onChange({ color })}
      />
      <input
        aria-label={t('field.seat.name', { number: player.seat + 1 })}
        readOnly={isNameFixed}
        placeholder={placeholder ?? playerName([{ ...player, name: undefined }], player.seat)}
        maxLength={40}
        autocomplete="off"
        value={shown}
        onInput={({ currentTarget: { value } }) => (eager ? commit(value) : edit(value))}
        onChange={(event) => commit(event.currentTarget.value.trim())}
      />
      {botsOf && <BotField game={botsOf} player={player} onChange={onChange} />}
    </div>
  );
}

const ALIKE = 60;
const DARK = 60;

/** Any colours are allowed. This only says which ones may be hard to play with. */
export function ColorAdvice({ players }: { readonly players: readonly Player[] }): JSX.Element {
  const channels = ({ color }: Player) => channelsOf(parseColor(color));
  const gap = (a: Player, b: Player) =>
    Math.hypot(...channels(a).map((level, index) => level - (channels(b)[index] ?? 0)));
  const names = (some: readonly Player[]) => listOf(some.map(({ seat }) => playerName(players, seat)));
  const alike = players.filter((player) => players.some((other) => other !== player && gap(player, other) < ALIKE));
  const dark = players.filter((player) => Math.max(...channels(player)) < DARK);
  return (
    <div class="advice" role="status">
      {alike.length > 0 && <p>{t('field.colors.alike', { names: names(alike) })}</p>}
      {dark.length > 0 && <p>{t('field.colors.dark', { names: names(dark) })}</p>}
    </div>
  );
}

/** Who plays a seat: a person, or one of the game's bots. */
function BotField({ game, player, onChange }: Props & { readonly game: string }): JSX.Element {
  const bots = useTable().catalogue[game]?.bots ?? [];
  const { shown, commit } = useDraft(player.bot ?? '', (bot) => onChange({ bot: bot || undefined }));
  return (
    <select
      aria-label={t('field.seat.player', { number: player.seat + 1 })}
      style={{ flex: 'none', width: 'auto', paddingInline: '0.4rem' }}
      value={shown}
      onChange={({ currentTarget: { value } }) => commit(value)}
    >
      <option value="">{t('field.person')}</option>
      <optgroup label={t('field.bots')}>
        {bots.map((bot) => (
          <option key={bot} value={bot}>
            {botName(bot)}
          </option>
        ))}
      </optgroup>
    </select>
  );
}
