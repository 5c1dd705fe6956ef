import type { RecordedPlayer } from '@tablelit/core';
import type { JSX } from 'preact';
import { useDraft } from './fields.tsx';
import { useTable } from './table-context.ts';
import { capitalised } from './words.ts';

interface Props {
  /** The kind of game. */
  readonly game: string;
  readonly player: RecordedPlayer;
  /** `bot` is undefined for a person. */
  readonly onChange: (changes: { readonly bot: string | undefined }) => unknown;
}

/** Who plays a seat: a person, or one of the game's bots. It fits as the child of `PlayerFields`. */
export function BotField({ game, player, onChange }: Props): JSX.Element {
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
