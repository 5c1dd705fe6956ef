/** Picking people on a form: a row of them to tap, and the question of whom a typed name means. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dot, Icon } from '../shell/icon.tsx';
import { t } from '../shell/say.ts';
import { likenessOf, searchKnown, titleOfKnown, type Known } from './known.ts';
import type { Entry, Match } from './matching.ts';
import { aboutKnown } from './use-known.ts';
import './people.css';

const OFFERED = 8;

interface PickerProps {
  readonly label: string;
  readonly people: readonly Known[];
  /** Those who are picked stay where they are, so that the next tap finds its person. */
  readonly picked?: readonly (Known | undefined)[];
  readonly onPick: (person: Known, isPicked: boolean) => void;
}

/** The first few people, and a search for the rest. */
export function Picker({ label, people, picked, onPick }: PickerProps): JSX.Element | null {
  const [words, setWords] = useState('');
  if (people.length === 0) return null;
  const shown = searchKnown(people, words).slice(0, OFFERED);
  return (
    <div class="group picker" role="group" aria-label={label}>
      {people.length > OFFERED && (
        <input
          type="search"
          aria-label={t('people.find')}
          placeholder={t('people.find.among', { count: people.length })}
          autocomplete="off"
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      )}
      <div class="row">
        {shown.map((person) => {
          const isPicked = picked?.some((other) => other?.id === person.id);
          return (
            <button
              key={person.id}
              type="button"
              aria-pressed={isPicked}
              onClick={() => {
                onPick(person, isPicked ?? false);
                setWords('');
              }}
            >
              <Dot color={person.color} />
              <bdi class={person.name && 'named'}>{titleOfKnown(person)}</bdi>
              {person.team && <span class="badge">{t('people.badge.team')}</span>}
              {person.ofHost && people.some((other) => !other.ofHost && likenessOf(other) === likenessOf(person)) && (
                <span class="badge">{t('people.badge.hosts')}</span>
              )}
              {person.name && person.device === 'phone' && <Icon name="phone" />}
            </button>
          );
        })}
        {shown.length === 0 && <p class="soft">{t('people.not-found')}</p>}
      </div>
    </div>
  );
}

/** Someone with no name is worth offering only for the sake of their device, or of this board's invite. */
export function isOffered({ name, device, ofHost, isOutranked }: Known): boolean {
  return !isOutranked && (name !== undefined || device !== undefined || ofHost === 'invited');
}

interface WhoProps {
  /** The place, like "seat 2". No message inflects it. */
  readonly place: string;
  readonly entry: Entry;
  readonly match: Match | undefined;
  /** The place that `match.sameAs` stands for. */
  readonly samePlace?: string | undefined;
  readonly onChange: (changes: Pick<Entry, 'person'>) => void;
}

const [NEW, SAME] = ['+', '='];

/** Says whom a name means wherever it could mean someone else. The browser holds the form back while that is open. */
export function Who({ place, entry, match, samePlace, onChange }: WhoProps): JSX.Element | null {
  if (!match?.name || (match.bearers.length === 0 && match.sameAs === undefined)) return null;
  const { name, known, bearers, isOpen } = match;
  const isSame = samePlace !== undefined && entry.person === undefined;
  const choose = (value: string) => onChange({ person: value === NEW ? null : value === SAME ? undefined : value });
  return (
    <select
      class="who-is"
      aria-label={t('people.which.label', { name, place })}
      required
      onInvalid={({ currentTarget }) => currentTarget.closest('details')?.setAttribute('open', '')}
      value={isOpen ? '' : isSame ? SAME : (known?.id ?? NEW)}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {isOpen && <option value="">{t('people.which', { name })}</option>}
      {samePlace && <option value={SAME}>{t('people.which.same', { name, place: samePlace })}</option>}
      {bearers.map((person) => (
        <option key={person.id} value={person.id}>
          {t('people.which.known', { name: person.label, about: aboutKnown(person) })}
        </option>
      ))}
      <option value={NEW}>{t('people.which.new', { name })}</option>
    </select>
  );
}
