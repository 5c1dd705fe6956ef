import type { MolkkyPanel } from '@tablelit/controls';
import type { MolkkyTeam } from '@tablelit/core';
import type { JSX } from 'preact';
import type { SetupProps } from '../screens.ts';
import { Icon } from '../shell/icon.tsx';
import { useKept } from '../shell/route.ts';
import { listOf } from '../shell/words.ts';
import { PINS, usePins } from './pins.ts';
import { draftOf, NO_TEAM, TeamFields, teamOf } from './teams.tsx';

const MOST_TEAMS = 24;

export function Setup({ rules, children, onStart }: SetupProps): JSX.Element {
  // Play again leads here when only one team stayed.
  const [earlier] = useKept<{ readonly teams: readonly MolkkyTeam[] }>('earlier', { teams: [] });
  const [drafts, setDrafts] = useKept('teams', [earlier.teams[0] ? draftOf(earlier.teams[0]) : NO_TEAM, NO_TEAM]);
  const [first, setFirst] = useKept('first', '');
  const panel = usePins();
  const teams = drafts.map(teamOf);

  function start(event: Event): void {
    event.preventDefault();
    onStart({ options: { teams, rules, ...(first !== '' && { first: Number(first) }) }, players: [] });
  }

  function remove(seat: number): void {
    setDrafts(drafts.toSpliced(seat, 1));
    setFirst('');
  }

  return (
    <form class="stack" onSubmit={start}>
      <section class="card group">
        <h2>Teams</h2>
        {drafts.map((draft, seat) => (
          <div key={seat} class="team-row">
            <TeamFields seat={seat} draft={draft} onChange={(changed) => setDrafts(drafts.with(seat, changed))} />
            {drafts.length > 2 && (
              <button type="button" class="round" aria-label={`Remove team ${seat + 1}`} onClick={() => remove(seat)}>
                <Icon name="remove" />
              </button>
            )}
          </div>
        ))}
        <button type="button" disabled={drafts.length === MOST_TEAMS} onClick={() => setDrafts([...drafts, NO_TEAM])}>
          Add a team
        </button>
        <label class="field">
          Who starts
          <select value={first} onChange={(event) => setFirst(event.currentTarget.value)}>
            <option value="">Draw lots</option>
            {teams.map(({ name }, seat) => (
              <option key={seat} value={seat}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </section>
      {panel && panel.pins.length > 0 && <PinCheck pins={panel.pins} />}
      {children}
    </form>
  );
}

function PinCheck({ pins }: Pick<MolkkyPanel, 'pins'>): JSX.Element {
  const wanting = PINS.filter((number) => !pins.some(({ pin, posture }) => pin === number && posture === 'standing'));
  return (
    <p class={wanting.length > 0 ? 'problem' : 'card'} role="status">
      {wanting.length === 0 ? (
        'All twelve pins are standing.'
      ) : (
        <>
          Not known to be standing: {listOf(wanting.map(String))}. Stand them up,{' '}
          <a href="#/molkky/pins">check the pins</a>, or start and score by tapping.
        </>
      )}
    </p>
  );
}
