/** All that the host can do about one person: rename, recolour, merge and forget them, and invite their phone. */
import { phrase } from '@tablelit/messages';
import { findPerson } from '@tablelit/protocol';
import type { PersonChanges } from '@tablelit/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../shell/dialog.tsx';
import { useDraft } from '../shell/fields.tsx';
import { ColorField } from '../shell/player-fields.tsx';
import { rich, t } from '../shell/say.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { oneLine } from '../shell/words.ts';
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

const bdi = (name: ComponentChildren) => <bdi>{name}</bdi>;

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
        <ColorField label={t('people.colour')} value={person.color} onChange={(color) => change({ color })} />
        <input
          aria-label={t('people.name')}
          placeholder={t('people.no-name-yet')}
          maxLength={40}
          autocomplete="off"
          value={name.shown}
          onInput={(event) => name.edit(event.currentTarget.value)}
          onChange={(event) => name.commit(oneLine(event.currentTarget.value).trim())}
        />
      </div>
      <small>{t('people.change-note')}</small>
      <div class="advice" role="status">
        {namesakes.length > 0 && <p>{t('people.namesakes', { names: namesakes.map(({ label }) => label) })}</p>}
      </div>
      <div class="row">
        {!line.isLocal && <InvitePhone person={person.id} name={person.label} />}
        {known.length > 1 && <button onClick={() => onStep('merge')}>{t('people.merge')}</button>}
        {!person.lastGame && <button onClick={() => onStep('forget')}>{t('people.forget')}</button>}
      </div>
      {person.lastGame && <small>{t('people.forget.has-games')}</small>}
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
        <p>{people.length > 0 ? t('people.merge.who', { name: titleOfKnown(person) }) : t('table.team-and-person')}</p>
        <Picker label={t('people.merge.choices')} people={people} onPick={({ id }) => setOtherId(id)} />
        <button onClick={back}>{t('people.back')}</button>
      </>
    );
  }

  // Whoever has no name is the one to go.
  const [from, into] = other.name === undefined ? [other, person] : [person, other];
  async function merge(): Promise<void> {
    await call('POST /people/:id/merge', { id: from.id, body: { into: into.id } });
    close();
    toast(phrase('people.merge.done', { one: titleOfKnown(from), other: titleOfKnown(into) }));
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
        {rich('people.merge.outcome', { bdi }, { name: titleOfKnown(into) })}{' '}
        {!line.isLocal && t('people.merge.devices')}
      </p>
      <p class="problem">{t('people.merge.for-good')}</p>
      <div class="row">
        <button ref={focus} onClick={back}>
          {t('people.merge.no')}
        </button>
        <button class="primary" onClick={() => once(merge)}>
          {t('people.merge.yes')}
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
    toast(phrase('people.forget.done', { name: titleOfKnown(person) }));
  }
  return (
    <>
      <p role="alert">
        {rich('people.forget.outcome', { bdi }, { name: titleOfKnown(person) })}
        {person.device && ` ${t('people.forget.device', { device: person.device })}`}
      </p>
      <div class="row">
        <button ref={focus} onClick={back}>
          {t('people.forget.no')}
        </button>
        <button class="primary" onClick={() => once(forget)}>
          {t('people.forget.yes')}
        </button>
      </div>
    </>
  );
}
