/** The organiser's tab: the courts with their scorers, the screens, and the teams. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AddScreen } from '../phones/add-screen.tsx';
import { Invitation, issueKey, QrCode, type Invited } from '../phones/invitation.tsx';
import { isScreen } from '../phones/keys.tsx';
import { Dialog, DialogButton } from '../shell/dialog.tsx';
import { Switch, TextField } from '../shell/fields.tsx';
import { attempt, useOnce } from '../shell/toast.tsx';
import { listOf, oneLine, when } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { line } from '../table/line.ts';
import { ConfirmChange, makeChange, type Proposal } from './confirm.tsx';
import type { TournamentProps } from './match.tsx';

export function Organise({ tournament }: TournamentProps): JSX.Element {
  const { id, name } = tournament;
  const once = useOnce();
  return (
    <>
      <CourtList tournament={tournament} />
      <TeamList tournament={tournament} />
      <div class="row">
        <DialogButton title="Delete this tournament?" label="Delete the tournament">
          {() => (
            <>
              <p>“{name}” will be gone for good, with its tables and its keys. Its games stay in History.</p>
              <button
                onClick={() => once(() => call('DELETE /tournaments/:id', { id }).then(() => location.replace('#/')))}
              >
                Delete it
              </button>
            </>
          )}
        </DialogButton>
      </div>
    </>
  );
}

function CourtList({ tournament: { id, courts } }: TournamentProps): JSX.Element {
  const keys = useList('keys') ?? [];
  const [invited, setInvited] = useState<Invited & { readonly court: number }>();
  const [shared, setShared] = useState<string>();
  // A court that was just closed keeps its row, so that nothing moves under the finger.
  const [most, setMost] = useState(0);
  if (Math.max(...courts) > most) setMost(Math.max(...courts));
  const once = useOnce();
  const setCourts = (open: readonly number[]) => makeChange(id, { type: 'setCourts', courts: open });
  const invite = async (court: number) =>
    setInvited({ ...(await issueKey({ role: 'scorer', tournament: id, court }, `to score on court ${court}`)), court });
  const share = async () => setShared((await call('PUT /tournaments/:id/key', { id })).key);

  function scorerOf(court: number): string | undefined {
    const own = keys.filter((key) => key.role === 'scorer' && key.tournament === id && key.court === court);
    if (line.isLocal) return undefined;
    return own.some(({ online }) => online)
      ? 'Scorer connected'
      : own.length > 0
        ? 'Scorer not connected'
        : 'No scorer yet';
  }

  return (
    <section class="card stack">
      <h2>Courts</h2>
      <p class="soft">A match that is being played on a court when it closes is finished there.</p>
      <ul class="list">
        {Array.from({ length: most }, (_, index) => index + 1).map((court) => (
          <li key={court}>
            <div class="what">
              <Switch
                label={`Court ${court}`}
                hint={scorerOf(court)}
                value={courts.includes(court)}
                onChange={(isOpen) =>
                  setCourts(isOpen ? [...courts, court] : courts.filter((other) => other !== court))
                }
              />
            </div>
            {!line.isLocal && (
              <button aria-label={`Scorer for court ${court}`} onClick={() => once(() => invite(court))}>
                Scorer
              </button>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <button onClick={() => once(() => setCourts([...courts, most + 1]))}>Add a court</button>
        {!line.isLocal && (
          <>
            <DialogButton title="Add a screen" label="Add a TV">
              {(close) => <AddTv id={id} onDone={close} />}
            </DialogButton>
            <button onClick={() => once(share)}>QR code for the teams</button>
          </>
        )}
      </div>
      {invited && (
        <Dialog title={`Court ${invited.court}`} onClose={() => setInvited(undefined)}>
          {(close) => <Invitation invited={invited} onDone={close} />}
        </Dialog>
      )}
      {shared && (
        <Dialog title="For the teams" onClose={() => setShared(undefined)}>
          {() => (
            <>
              <p>Any number of phones can scan this. They can watch, and change nothing.</p>
              <QrCode secret={shared} />
            </>
          )}
        </Dialog>
      )}
    </section>
  );
}

/** A TV that is in already shows no code. */
function AddTv({ id, onDone }: { readonly id: string; readonly onDone: () => void }): JSX.Element | null {
  const keys = useList('keys');
  const once = useOnce();
  // The TV shows this key's QR code.
  useEffect(() => attempt(call('PUT /tournaments/:id/key', { id })), [id]);
  if (!keys) return null;
  const screens = keys
    .filter(isScreen)
    .flatMap((key, index) => (key.online && key.tournament !== id ? { ...key, number: index + 1 } : []));
  return (
    <>
      <AddScreen tournament={id} onDone={onDone} />
      {screens.length > 0 && <h3>Or use a screen that is connected</h3>}
      {screens.map((screen) => (
        <button
          key={screen.id}
          onClick={() => once(() => call('PATCH /keys/:id', { id: screen.id, body: { tournament: id } }).then(onDone))}
        >
          Screen {screen.number}, invited {when(screen.createdAt)}
        </button>
      ))}
    </>
  );
}

function TeamList({ tournament }: TournamentProps): JSX.Element {
  const { entrants, withdrawn } = tournament;
  return (
    <section class="card stack">
      <h2>Teams</h2>
      <ul class="list">
        {entrants.map(({ name, players }, entrant) => (
          <li key={entrant}>
            <span class="what">
              <bdi>{name}</bdi> {withdrawn.includes(entrant) && <span class="badge">Withdrawn</span>}
              <small>{listOf(players)}</small>
            </span>
            <DialogButton title={name} name={`Change ${name}`} label="Change">
              {(close) => <TeamForm tournament={tournament} entrant={entrant} close={close} />}
            </DialogButton>
          </li>
        ))}
      </ul>
      <div class="row">
        <DialogButton title="Add a late team" label="Add a late team">
          {(close) => <TeamForm tournament={tournament} close={close} />}
        </DialogButton>
      </div>
    </section>
  );
}

interface FormProps extends TournamentProps {
  /** Without one, the team is new. */
  readonly entrant?: number;
  readonly close: () => void;
}

function TeamForm({ tournament, entrant, close }: FormProps): JSX.Element {
  const team = tournament.entrants[entrant ?? -1];
  const [name, setName] = useState(team?.name ?? '');
  const [players, setPlayers] = useState(team?.players.join('\n') ?? '');
  const [proposal, propose] = useState<Proposal>();
  const once = useOnce();
  const isOut = entrant !== undefined && tournament.withdrawn.includes(entrant);

  function submit(event: Event): void {
    event.preventDefault();
    const named = {
      name: oneLine(name),
      players: players.split('\n').flatMap((player) => oneLine(player).trim() || []),
    };
    if (entrant === undefined)
      propose({ question: `Add ${named.name} to the draw?`, change: { type: 'add', ...named } });
    else once(() => makeChange(tournament.id, { type: 'rename', entrant, ...named }).then(close));
  }

  function leaveOrReturn(who: number): Proposal {
    if (isOut) return { question: `Take ${team?.name} back in?`, change: { type: 'reinstate', entrant: who } };
    const question = `Withdraw ${team?.name}? Its results stand, and its other matches are walkovers.`;
    return { question, change: { type: 'withdraw', entrant: who } };
  }

  if (proposal)
    return <ConfirmChange tournament={tournament} {...proposal} onDone={close} onCancel={() => propose(undefined)} />;
  return (
    <form class="stack" onSubmit={submit}>
      <TextField label="Name" required pattern=".*\S.*" maxLength={40} value={name} onChange={setName} />
      <label class="field">
        Players, one a line
        <textarea
          rows={3}
          maxLength={600}
          value={players}
          onInput={({ currentTarget }) => setPlayers(currentTarget.value)}
        />
      </label>
      <button class="primary">{team ? 'Save' : 'Add the team'}</button>
      {entrant !== undefined && (
        <button type="button" onClick={() => propose(leaveOrReturn(entrant))}>
          {isOut ? 'Take the team back in' : 'Withdraw the team'}
        </button>
      )}
    </form>
  );
}
