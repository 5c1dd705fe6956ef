/** The Phones dialog, where the host lets in people's phones and the screens that watch. */
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { seatsOfKey, type Grant, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seatsLentTo, useRights } from '../link/seats.ts';
import { t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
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
  const invite = (grant: Grant, purpose: Text) => once(async () => setStep(await issueKey(grant, purpose)));
  const inviteFor = (some: readonly Invitee[]) =>
    once(async () => {
      const purpose = phrase('phones.scan.play', { names: some.map(({ name }) => name) });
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
          {t(step === 'screen' ? 'phones.screen.add' : 'phones.several.who')}
        </h3>
        {step === 'screen' ? (
          <AddScreen game={game} onDone={back} />
        ) : (
          <>
            <Picker invitees={here} chosen={chosen} onChange={setChosen} />
            <button class="primary" disabled={picked.length === 0} onClick={() => inviteFor(picked)}>
              {t('phones.qr.show')}
            </button>
          </>
        )}
        <button onClick={back}>{t('people.back')}</button>
      </div>
    );
  }

  return (
    <>
      <p class="soft">{t('phones.intro')}</p>
      {scorers.map(({ id }, index) => (
        <button
          key={id}
          class="primary"
          onClick={() => once(() => call('PATCH /keys/:id', { id, body: { game, seats: 'all' } }))}
        >
          {scorers.length > 1 ? t('phones.give-game.numbered', { number: index + 1 }) : t('phones.give-game')}
        </button>
      ))}
      <WhoSits seating={seating} />
      <ul class="list">{seated.map(rowOf)}</ul>
      {here.length > 1 && <button onClick={() => setStep('several')}>{t('phones.several')}</button>}
      {sides.length > 1 &&
        (ours.length < players.length ? (
          <button onClick={() => inviteFor(sides)}>{t('phones.board-seats')}</button>
        ) : (
          <button onClick={() => invite({ role: 'seat', game, seats: 'all' }, phrase('phones.scan.every-seat'))}>
            {t('phones.every-seat')}
          </button>
        ))}
      {sittingOut.length > 0 && <h3>{t('phones.not-in-game')}</h3>}
      <ul class="list">{sittingOut.map(rowOf)}</ul>
      <h3>{t('phones.watching')}</h3>
      <ul class="list">
        {watchers.map((key, index) => (
          <WatcherRow key={key.id} issued={key} number={index + 1} game={game} />
        ))}
      </ul>
      <button onClick={() => setStep('screen')}>{t('phones.screen.add')}</button>
      <button onClick={() => invite({ role: 'spectator' }, phrase('phones.scan.watch'))}>
        {t('phones.watching.invite')}
      </button>
    </>
  );
}
