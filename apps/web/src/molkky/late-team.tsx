/** The form for a team that joins a match which has begun. */
import type { MolkkyTypes } from '@tablelit/core';
import { peopleIn, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOffered, Picker } from '../people/picker.tsx';
import { useKnown } from '../people/use-known.ts';
import { blameField, finishField } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call, commandId } from '../table/api.ts';
import { enter, NO_TEAM } from './drafts.ts';
import { peopleOf, TeamFields, withSide } from './team-fields.tsx';

export function LateTeam({ snapshot }: { readonly snapshot: Snapshot<MolkkyTypes> }): JSX.Element | null {
  const { id, view, players } = snapshot;
  const [draft, setDraft] = useState(NO_TEAM);
  const known = useKnown() ?? [];
  const once = useOnce();
  const seat = view.teams.length;
  // Those who have left may come back.
  const playing = players.filter((player) => !view.teams[player.seat]?.left).flatMap(peopleIn);
  const [entered] = enter([draft], known, { first: seat, taken: playing });
  if (!entered) return null;

  function join(event: Event): void {
    event.preventDefault();
    if (!entered) return;
    const body = { id: commandId(), action: { type: 'join', seat, team: entered.team }, joining: [entered.player] };
    once(() => call('POST /games/:id/commands', { id, body }).catch(blameField));
  }

  return (
    <form class="stack" onSubmit={join} onKeyDown={finishField}>
      <h3>{t('molkky.late.title')}</h3>
      <Picker
        label={t('molkky.setup.picker')}
        people={known.filter((person) => isOffered(person) && !playing.includes(person.id))}
        picked={[entered.side?.known]}
        onPick={(person, isPicked) => setDraft(isPicked ? NO_TEAM : withSide(draft, person, playing))}
      />
      <TeamFields entered={entered} known={known} taken={[...playing, ...peopleOf([entered])]} onChange={setDraft} />
      <button class="primary" data-question={seat}>
        {t('molkky.late.join')}
      </button>
    </form>
  );
}
