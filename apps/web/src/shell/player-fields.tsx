/** The fields for a player's name, colour and bot. */
import { channelsOf, parseColor, seatColor } from '@tablelit/controls';
import type { RecordedPlayer } from '@tablelit/core';
import { playerName, type Player, type Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useTable } from '../table/connection.ts';
import { useDraft } from './fields.tsx';
import { capitalised, listOf, oneLine } from './words.ts';

interface Props {
  readonly player: Player;
  /** A `bot` that is given as undefined hands the seat to a person. */
  readonly onChange: (changes: Partial<RecordedPlayer>) => unknown;
  /** A name then counts as it is typed, and not only once it is done. */
  readonly eager?: boolean;
  /** The kind of game, if one of its bots may take the seat. */
  readonly botsOf?: string | false;
}

export function ColorField({ player, onChange }: Props): JSX.Element {
  const { shown, edit, commit } = useDraft(player.color, (color) => onChange({ color }));
  return (
    <input
      type="color"
      aria-label={`Colour of seat ${player.seat + 1}`}
      value={shown}
      onInput={(event) => edit(event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget.value)}
    />
  );
}

export function PlayerFields({ player, onChange, eager, botsOf }: Props): JSX.Element {
  const { shown, edit, commit } = useDraft(player.name ?? '', (name) => onChange({ name: oneLine(name) }));
  return (
    <div class="player-fields">
      <ColorField player={player} onChange={onChange} />
      <input
        aria-label={`Name of seat ${player.seat + 1}`}
        placeholder={playerName([{ ...player, name: undefined }], player.seat)}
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
      {alike.length > 0 && (
        <p>{names(alike)} look alike. That is allowed, but their pieces may be hard to tell apart.</p>
      )}
      {dark.length > 0 && <p>{names(dark)} will hardly light up on a board.</p>}
    </div>
  );
}

/** Who plays a seat: a person, or one of the game's bots. */
function BotField({ game, player, onChange }: Props & { readonly game: string }): JSX.Element {
  const bots = useTable().catalogue[game]?.bots ?? [];
  const { shown, commit } = useDraft(player.bot ?? '', (bot) => onChange({ bot: bot || undefined }));
  return (
    <select
      aria-label={`Who plays seat ${player.seat + 1}`}
      style={{ flex: 'none', width: 'auto', paddingInline: '0.4rem' }}
      value={shown}
      onChange={({ currentTarget: { value } }) => commit(value)}
    >
      <option value="">Person</option>
      <optgroup label="Bots">
        {bots.map((bot) => (
          <option key={bot} value={bot}>
            {capitalised(bot)}
          </option>
        ))}
      </optgroup>
    </select>
  );
}

/** A player who is being entered, as the form shows them. */
export function withColor({ seat, name, color, bot }: RecordedPlayer, settings: Settings): Player {
  return { seat, bot, name: name || undefined, color: color ?? seatColor(settings, seat) };
}

/** A player who was entered, as the table takes them. */
export function trimmed({ seat, name, color, bot }: RecordedPlayer): RecordedPlayer {
  return { seat, name: name?.trim() || undefined, color, bot };
}
