import type { JSX } from 'preact';
import { Switch } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';
import type { Invitee } from './invitees.ts';

interface Props {
  readonly invitees: readonly Invitee[];
  /** Their ids. */
  readonly chosen: readonly string[];
  readonly onChange: (chosen: readonly string[]) => void;
}

/** A switch for each of those whom one phone or one board could play for. */
export function Picker({ invitees, chosen, onChange }: Props): readonly JSX.Element[] {
  return invitees.map(({ id, name, team }) => (
    <Switch
      key={id}
      label={name}
      hint={team && t('phones.in-team', { team })}
      value={chosen.includes(id)}
      onChange={(on) => onChange(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
    />
  ));
}
