/** Entering a team, before a match or during one. */
import { findPerson, nameKey } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { suits, titleOfKnown, type Known } from '../people/known.ts';
import { Picker, Who } from '../people/picker.tsx';
import { Switch } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';
import { oneLine } from '../shell/words.ts';
import { withMembers, withTyped, type Entered, type TeamDraft } from './drafts.ts';
import './molkky.css';

/** A person plays alone, and a team brings those who last played for it, unless they are `taken`. */
export function withSide(draft: TeamDraft, { id, name = '', lastGame }: Known, taken: readonly string[]): TeamDraft {
  const members = lastGame?.players.find(({ person }) => person === id)?.members ?? [];
  const free = members.filter(({ person = '' }) => !taken.includes(person));
  return withMembers({ ...draft, name, person: id }, free);
}

/** The ids of all whom these teams seat. */
export function peopleOf(entered: readonly Entered[]): readonly string[] {
  return entered.flatMap(({ side, members }) => [side, ...members]).flatMap((match) => match?.known?.id ?? []);
}

interface Props {
  readonly entered: Entered;
  readonly known: readonly Known[];
  /** The ids of all in the match, this team's too. */
  readonly taken: readonly string[];
  readonly onChange: (draft: TeamDraft) => void;
}

export function TeamFields({ entered, known, taken, onChange }: Props): JSX.Element {
  const { draft } = entered;
  const { seat } = entered.player;
  const number = seat + 1;
  const picked = findPerson(known, draft.person);
  const own = entered.members.map((match) => match.known);
  const free = known.filter(
    (person) =>
      person.name !== undefined && suits(person, false) && (own.includes(person) || !taken.includes(person.id)),
  );

  const field = (name: 'name' | 'players' | 'headStart', label: string, change: (text: string) => TeamDraft) => ({
    // A team that joins late is the option `team`.
    'data-option': `teams.${seat}.${name} team.${name}`,
    'data-label': label,
    value: draft[name],
    autocomplete: 'off',
    onInput: (event: Event) => onChange(change(oneLine((event.currentTarget as HTMLInputElement).value))),
  });
  const renamed = (name: string) => ({
    ...draft,
    name,
    person: nameKey(name) === nameKey(draft.name) ? draft.person : undefined,
  });

  /** Someone who was picked to play alone does not become a team by being given players. */
  const asTeam = (next: TeamDraft) => (picked && !suits(picked, true) ? { ...next, person: undefined } : next);
  function toggle(person: Known, isListed: boolean): void {
    const members = isListed
      ? draft.members.filter((_, index) => own[index] !== person)
      : [...draft.members, { name: person.name ?? '', person: person.id }];
    onChange(asTeam(withMembers(draft, members)));
  }

  return (
    <div class="team-fields">
      <input
        aria-label={t('molkky.team.name-of', { number })}
        placeholder={picked ? titleOfKnown(picked) : t('player.team', { number })}
        maxLength={40}
        {...field('name', t('molkky.team.name-of', { number }), renamed)}
      />
      <Who
        place={t('molkky.team.place', { number })}
        entry={draft}
        match={entered.side}
        onChange={(who) => onChange({ ...draft, ...who })}
      />
      {draft.members.length > 0 && <small>{entered.team.players?.join(', ')}</small>}
      <details>
        <summary aria-label={t('molkky.team.more-of', { number })}>{t('molkky.team.more')}</summary>
        <div class="group">
          <label class="field">
            {t('molkky.team.players')}
            <input
              {...field('players', t('molkky.team.players-of', { number }), (text) => asTeam(withTyped(draft, text)))}
            />
          </label>
          <Picker label={t('molkky.team.people-for', { number })} people={free} picked={own} onPick={toggle} />
          {draft.members.map((member, index) => (
            <Who
              key={index}
              place={t('molkky.team.member-place', { place: index + 1, number })}
              entry={member}
              match={entered.members[index]}
              onChange={(who) => onChange({ ...draft, members: draft.members.with(index, { ...member, ...who }) })}
            />
          ))}
          <label class="field">
            {t('molkky.team.head-start')}
            {/* The browser would check a number itself, and say nothing while the field is folded away. */}
            <input
              inputMode="numeric"
              maxLength={3}
              placeholder="0"
              {...field('headStart', t('molkky.team.head-start-of', { number }), (headStart) => ({
                ...draft,
                headStart,
              }))}
            />
          </label>
          <Switch
            label={t('molkky.team.never-out')}
            hint={t('molkky.team.never-out.hint')}
            value={draft.neverOut}
            onChange={(neverOut) => onChange({ ...draft, neverOut })}
          />
        </div>
      </details>
    </div>
  );
}
