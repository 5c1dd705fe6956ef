/** All that the host can do about one person: rename, recolour, merge and forget them, and invite their phone. */
import { findPerson } from '@tablelit/protocol';
import type { PersonChanges } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../shell/dialog.tsx';
import { useDraft } from '../shell/fields.tsx';
import { ColorField } from '../shell/player-fields.tsx';
import { toast, useOnce } from '../shell/toast.tsx';
import { listOf, oneLine } from '../shell/words.ts';
import { focus, InvitePhone } from '../phones/invitation.tsx';
import { save } from '../settings/save.ts';
import { call } from '../table/api.ts';
import { line } from '../table/line.ts';
import { bearersOf, suits, titleOfKnown, type Known } from './known.ts';
import { Picker } from './picker.tsx';
import { aboutKnown } from './use-known.ts';

interface Props {
  readonly person: Known;
  readonly known: readonly Known[];
}

type Step = 'edit' | 'merge' | 'forget';

export function PersonDialog({ person, known, onClose }: Props & { readonly onClose: () => void }): JSX.Element {
  const [step, setStep] = useState<Step>('edit');
  const back = () => setStep('edit');
  return (
    <Dialog title={titleOfKnown(person)} onClose={onClose}>
      {(close) => (
        <div key={step} class="stack" data-question={step}>
          {step === 'edit' && <Details person={person} known={known} onStep={setStep} />}
          {step === 'merge' && <Merge person={person} known={known} back={back} close={close} />}
          {step === 'forget' && <Forget person={person} known={known} back={back} close={close} />}
        </div>
      )}
    </Dialog>
  );
}

function namesakesOf({ person, known }: Props): readonly Known[] {
  return bearersOf(known, person.name ?? '', person.team).filter((other) => other !== person);
}

function Details({ person, known, onStep }: Props & { readonly onStep: (step: Step) => void }): JSX.Element {
  const change = (body: PersonChanges) => save('PATCH /people/:id', { id: person.id, body });
  const name = useDraft(person.name ?? '', (typed) => typed && typed !== person.name && change({ name: typed }));
  const namesakes = namesakesOf({ person, known });
  return (
    <>
      <div class="player-fields">
        <ColorField label="Colour" value={person.color} onChange={(color) => change({ color })} />
        <input
          aria-label="Name"
          placeholder="No name yet"
          maxLength={40}
          autocomplete="off"
          value={name.shown}
          onInput={(event) => name.edit(event.currentTarget.value)}
          onChange={(event) => name.commit(oneLine(event.currentTarget.value).trim())}
        />
      </div>
      <small>A new name shows in every game, old ones too. A new colour is for games to come.</small>
      <div class="advice" role="status">
        {namesakes.length > 0 && (
          <p>
            This name is shared with {listOf(namesakes.map(({ label }) => label))}. If that is the same person, merge
            them.
          </p>
        )}
      </div>
      <div class="row">
        {!line.isLocal && <InvitePhone person={person.id} name={person.label} />}
        {known.length > 1 && <button onClick={() => onStep('merge')}>Merge with…</button>}
        {!person.lastGame && <button onClick={() => onStep('forget')}>Forget</button>}
      </div>
      {person.lastGame && <small>Only someone who sits in no game can be forgotten.</small>}
    </>
  );
}

interface StepProps extends Props {
  readonly back: () => void;
  readonly close: () => void;
}

function Merge({ person, known, back, close }: StepProps): JSX.Element {
  const [otherId, setOtherId] = useState<string>();
  const once = useOnce();
  const other = findPerson(known, otherId);
  if (!other || other === person) {
    const others = known.filter((one) => one !== person && suits(one, person.team));
    const people = [...new Set([...namesakesOf({ person, known }), ...others])];
    return (
      <>
        <p>
          {people.length > 0 ? `Who is the same as ${titleOfKnown(person)}?` : 'A team and a person cannot be merged.'}
        </p>
        <Picker label="People to merge with" people={people} onPick={({ id }) => setOtherId(id)} />
        <button onClick={back}>Back</button>
      </>
    );
  }

  // Whoever has no name is the one to go.
  const [from, into] = other.name === undefined ? [other, person] : [person, other];
  async function merge(): Promise<void> {
    await call('POST /people/:id/merge', { id: from.id, body: { into: into.id } });
    close();
    toast(`${titleOfKnown(from)} and ${titleOfKnown(into)} are now one.`);
  }
  return (
    <div class="stack" data-question={other.id}>
      <ul class="list">
        {[from, into].map((one) => (
          <li key={one.id}>
            <span class="what">
              <bdi>{titleOfKnown(one)}</bdi>
              <small>{aboutKnown(one)}</small>
            </span>
          </li>
        ))}
      </ul>
      <p role="alert">
        These two become one, with the name and colour of <bdi>{titleOfKnown(into)}</bdi>. Their games and statistics
        are added together.{' '}
        {!line.isLocal &&
          'Their phones and linked boards are joined too: each then plays the seats of both, and sees their cards.'}
      </p>
      <p class="problem">This cannot be undone.</p>
      <div class="row">
        <button ref={focus} onClick={back}>
          Keep them apart
        </button>
        <button class="primary" onClick={() => once(merge)}>
          Merge them
        </button>
      </div>
    </div>
  );
}

function Forget({ person, back, close }: StepProps): JSX.Element {
  const once = useOnce();
  async function forget(): Promise<void> {
    await call('DELETE /people/:id', { id: person.id });
    close();
    toast(`${titleOfKnown(person)} was forgotten.`);
  }
  return (
    <>
      <p role="alert">
        The table will no longer know <bdi>{titleOfKnown(person)}</bdi>.
        {person.device && ` Their ${person.device} no longer plays for them.`}
      </p>
      <div class="row">
        <button ref={focus} onClick={back}>
          Keep them
        </button>
        <button class="primary" onClick={() => once(forget)}>
          Forget them
        </button>
      </div>
    </>
  );
}
