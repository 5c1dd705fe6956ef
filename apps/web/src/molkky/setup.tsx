import type { MolkkyPanel } from '@tablelit/controls';
import type { MolkkyTeam, RecordedPlayer } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { nameText } from '@tablelit/protocol';
import type { ComponentChildren, JSX } from 'preact';
import type { Known } from '../people/known.ts';
import { isOffered, Picker } from '../people/picker.tsx';
import { useKnown } from '../people/use-known.ts';
import type { SetupProps } from '../screens.ts';
import { Icon } from '../shell/icon.tsx';
import { useKept } from '../shell/route.ts';
import { rich, say, t } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { draftOf, enter, NO_TEAM, withMembers, type Entered, type TeamDraft } from './drafts.ts';
import { PINS, usePins } from './pins.ts';
import { peopleOf, TeamFields, withSide } from './team-fields.tsx';

const MOST_TEAMS = 24;

export function Setup({ rules, children, onStart }: SetupProps): JSX.Element {
  // Play again leads here when only one team stayed.
  const [earlier] = useKept<{ readonly teams: readonly MolkkyTeam[] }>('earlier', { teams: [] });
  const [[stayer]] = useKept<readonly RecordedPlayer[]>('players', []);
  const [drafts, setDrafts] = useKept('drafts', [
    earlier.teams[0] ? draftOf(earlier.teams[0], stayer) : NO_TEAM,
    NO_TEAM,
  ]);
  const [first, setFirst] = useKept('first', '');
  const panel = usePins();
  const known = useKnown() ?? [];
  const entered = enter(drafts, known);
  const [teams, players] = [entered.map(({ team }) => team), entered.map(({ player }) => player)];
  const taken = peopleOf(entered);

  function start(event: Event): void {
    event.preventDefault();
    onStart({ options: { teams, rules, ...(first !== '' && { first: Number(first) }) }, players });
  }

  /** One tap gives someone a side of their own, and another takes them out of the match. */
  function pick(person: Known, isPicked: boolean): void {
    if (isPicked) return setDrafts(entered.map((one) => without(one, person)));
    const empty = drafts.findIndex((draft) => !draft.name.trim() && !draft.person && draft.members.length === 0);
    const seat = empty < 0 ? drafts.length : empty;
    if (seat === MOST_TEAMS) return toast(phrase('molkky.setup.full'));
    setDrafts(drafts.toSpliced(seat, 1, withSide(drafts[seat] ?? NO_TEAM, person, taken)));
  }

  function remove(seat: number): void {
    setDrafts(drafts.toSpliced(seat, 1));
    setFirst('');
  }

  return (
    <form class="stack" onSubmit={start}>
      <section class="card group">
        <h2>{t('molkky.teams')}</h2>
        <Picker
          label={t('molkky.setup.picker')}
          people={known.filter(isOffered)}
          picked={known.filter(({ id }) => taken.includes(id))}
          onPick={pick}
        />
        {entered.map((one, seat) => (
          <div key={seat} class="team-row">
            <TeamFields
              entered={one}
              known={known}
              taken={taken}
              onChange={(changed) => setDrafts(drafts.with(seat, changed))}
            />
            {drafts.length > 1 && (
              <button
                type="button"
                class="round"
                aria-label={t('molkky.setup.remove', { number: seat + 1 })}
                onClick={() => remove(seat)}
              >
                <Icon name="remove" />
              </button>
            )}
          </div>
        ))}
        <button type="button" disabled={drafts.length === MOST_TEAMS} onClick={() => setDrafts([...drafts, NO_TEAM])}>
          {t('molkky.setup.add')}
        </button>
        {drafts.length === 1 ? (
          <p class="soft">{t('molkky.setup.practice')}</p>
        ) : (
          <label class="field">
            {t('molkky.setup.first')}
            <select value={first} onChange={(event) => setFirst(event.currentTarget.value)}>
              <option value="">{t('molkky.setup.lots')}</option>
              {teams.map(({ name }, seat) => (
                <option key={seat} value={seat}>
                  {say(nameText(name))}
                </option>
              ))}
            </select>
          </label>
        )}
      </section>
      {panel && panel.pins.length > 0 && <PinCheck pins={panel.pins} />}
      {children}
    </form>
  );
}

function without({ draft, side, members: matches }: Entered, person: Known): TeamDraft {
  if (side?.known === person) return NO_TEAM;
  const members = draft.members.filter((_, index) => matches[index]?.known !== person);
  return members.length < draft.members.length ? withMembers(draft, members) : draft;
}

function PinCheck({ pins }: Pick<MolkkyPanel, 'pins'>): JSX.Element {
  const wanting = PINS.filter((number) => !pins.some(({ pin, posture }) => pin === number && posture === 'standing'));
  const link = (words: ComponentChildren) => <a href="#/molkky/pins">{words}</a>;
  return (
    <p class={wanting.length > 0 ? 'problem' : 'card'} role="status">
      {wanting.length === 0
        ? t('pins.check.standing')
        : rich('pins.check.wanting', { link }, { pins: wanting.map(String) })}
    </p>
  );
}
