/** The Phones dialog, where the host lets in people's phones and the screens that watch. */
import { seatsOfKey, type Grant, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seatsLentTo, useRights } from '../link/seats.ts';
import { useOnce } from '../shell/toast.tsx';
import { listOf } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { AddScreen } from './add-screen.tsx';
import { focus, Invitation, issueKey, type Invited } from './invitation.tsx';
import { inviteesBesides, inviteesIn, peopleOf, type Invitee } from './invitees.ts';
import { isScreen, WatcherRow } from './keys.tsx';
import { PersonRow, phonesOf } from './person-row.tsx';
import { Picker } from './picker.tsx';
import { WhoSits } from './who-sits.tsx';

export function Phones({ snapshot }: { readonly snapshot: Snapshot }): JSX.Element | null {
  const { id: game, players } = snapshot;
  const [keys, people] = [useList('keys'), useList('people')];
  const lent = useTable().link.guests.flatMap((guest) => seatsLentTo(guest, game));
  const ours = useRights(snapshot).held.filter((seat) => !lent.includes(seat));
  const [step, setStep] = useState<Invited | 'several' | 'screen'>();
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const once = useOnce();
  if (!keys || !people) return null;

  const seating = { snapshot, people, phones: keys.filter((key) => key.role === 'seat') };
  const watchers = keys.filter(isScreen);
  const seated = inviteesIn(players, people);
  const sittingOut = inviteesBesides(seated, people).filter((one) => phonesOf(one, seating).length > 0);
  const here = [...seated, ...sittingOut].filter(({ seats }) => seats.every((seat) => ours.includes(seat)));
  const sides = here.filter(({ seats, team }) => seats.length > 0 && team === undefined);
  const scorers = seating.phones.filter(
    (key) =>
      key.everySeat &&
      key.online &&
      snapshot.hidesNothing &&
      ours.length === players.length &&
      seatsOfKey(key, snapshot).length === 0,
  );

  const back = () => setStep(undefined);
  const invite = (grant: Grant, purpose: string) => once(async () => setStep(await issueKey(grant, purpose)));
  const inviteFor = (some: readonly Invitee[]) =>
    once(async () => {
      const purpose = `to play as ${listOf(some.map(({ name }) => name))}`;
      setStep(await issueKey({ role: 'seat', people: await peopleOf(some, snapshot) }, purpose));
      setChosen([]);
    });
  const rowOf = (one: Invitee) => (
    <PersonRow
      key={one.id}
      invitee={one}
      seating={seating}
      onInvite={here.includes(one) ? () => inviteFor([one]) : undefined}
    />
  );

  if (typeof step === 'object') return <Invitation invited={step} onDone={back} />;
  if (step !== undefined) {
    const picked = here.filter(({ id }) => chosen.includes(id));
    return (
      <div key={step} class="stack">
        <h3 ref={focus} tabIndex={-1}>
          {step === 'screen' ? 'Add a screen' : 'Who shares the phone?'}
        </h3>
        {step === 'screen' ? (
          <AddScreen game={game} onDone={back} />
        ) : (
          <>
            <Picker invitees={here} chosen={chosen} onChange={setChosen} />
            <button class="primary" disabled={picked.length === 0} onClick={() => inviteFor(picked)}>
              Show the QR code
            </button>
          </>
        )}
        <button onClick={back}>Back</button>
      </div>
    );
  }

  return (
    <>
      <p class="soft">A phone follows its person from game to game. Moving someone shuts their old phone out.</p>
      {scorers.map(({ id }, index) => (
        <button
          key={id}
          class="primary"
          onClick={() => once(() => call('PATCH /keys/:id', { id, body: { game, seats: 'all' } }))}
        >
          Give this game to {scorers.length > 1 ? `phone ${index + 1} of those` : 'the phone'} with every seat
        </button>
      ))}
      <WhoSits seating={seating} />
      <ul class="list">{seated.map(rowOf)}</ul>
      {here.length > 1 && <button onClick={() => setStep('several')}>Give one phone several people</button>}
      {sides.length > 1 &&
        (ours.length < players.length ? (
          <button onClick={() => inviteFor(sides)}>Give one phone this board's seats</button>
        ) : (
          <button onClick={() => invite({ role: 'seat', game, seats: 'all' }, 'to play every seat')}>
            Give one phone every seat
          </button>
        ))}
      {sittingOut.length > 0 && <h3>Not in this game</h3>}
      <ul class="list">{sittingOut.map(rowOf)}</ul>
      <h3>Watching</h3>
      <ul class="list">
        {watchers.map((key, index) => (
          <WatcherRow key={key.id} issued={key} number={index + 1} game={game} />
        ))}
      </ul>
      <button onClick={() => setStep('screen')}>Add a screen</button>
      <button onClick={() => invite({ role: 'spectator' }, 'to watch')}>Invite someone to watch</button>
    </>
  );
}
