/** The organiser's tab: the courts with their scorers, the screens, and the teams. */
import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AddScreen } from '../phones/add-screen.tsx';
import { Invitation, issueKey, QrCode, type Invited } from '../phones/invitation.tsx';
import { isScreen } from '../phones/keys.tsx';
import { Dialog, DialogButton } from '../shell/dialog.tsx';
import { Switch, TextField } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';
import { attempt, useOnce } from '../shell/toast.tsx';
import { listOf, oneLine, when } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { line } from '../table/line.ts';
import { ConfirmChange, makeChange, type Proposal } from './confirm.tsx';
import type { TournamentProps } from './match.tsx';
import { nameOf } from './words.ts';

export function Organise({ tournament }: TournamentProps): JSX.Element {
  const { id, name } = tournament;
  const once = useOnce();
  return (
    <>
      <CourtList tournament={tournament} />
      <TeamList tournament={tournament} />
      <div class="row">
        <DialogButton title={t('tournament.delete.title')} label={t('tournament.delete')}>
          {() => (
            <>
              <p>{t('tournament.delete.warning', { name })}</p>
              <button
                onClick={() => once(() => call('DELETE /tournaments/:id', { id }).then(() => location.replace('#/')))}
              >
                {t('tournament.delete.yes')}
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
    setInvited({
      ...(await issueKey({ role: 'scorer', tournament: id, court }, phrase('tournament.scorer.scan', { court }))),
      court,
    });
  const share = async () => setShared((await call('PUT /tournaments/:id/key', { id })).key);

  function scorerOf(court: number): string | undefined {
    const own = keys.filter((key) => key.role === 'scorer' && key.tournament === id && key.court === court);
    if (line.isLocal) return undefined;
    return own.some(({ online }) => online)
      ? t('tournament.scorer.connected')
      : own.length > 0
        ? t('tournament.scorer.not-connected')
        : t('tournament.scorer.none');
  }

  return (
    <section class="card stack">
      <h2>{t('tournament.courts')}</h2>
      <p class="soft">{t('tournament.courts.closing')}</p>
      <ul class="list">
        {Array.from({ length: most }, (_, index) => index + 1).map((court) => (
          <li key={court}>
            <div class="what">
              <Switch
                label={t('tournament.court', { court })}
                hint={scorerOf(court)}
                value={courts.includes(court)}
                onChange={(isOpen) =>
                  setCourts(isOpen ? [...courts, court] : courts.filter((other) => other !== court))
                }
              />
            </div>
            {!line.isLocal && (
              <button aria-label={t('tournament.scorer.label', { court })} onClick={() => once(() => invite(court))}>
                {t('tournament.scorer')}
              </button>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <button onClick={() => once(() => setCourts([...courts, most + 1]))}>{t('tournament.courts.add')}</button>
        {!line.isLocal && (
          <>
            <DialogButton title={t('tournament.tv.add.title')} label={t('tournament.tv.add')}>
              {(close) => <AddTv id={id} onDone={close} />}
            </DialogButton>
            <button onClick={() => once(share)}>{t('tournament.share')}</button>
          </>
        )}
      </div>
      {invited && (
        <Dialog title={t('tournament.court', { court: invited.court })} onClose={() => setInvited(undefined)}>
          {(close) => <Invitation invited={invited} onDone={close} />}
        </Dialog>
      )}
      {shared && (
        <Dialog title={t('tournament.share.title')} onClose={() => setShared(undefined)}>
          {() => (
            <>
              <p>{t('tournament.share.hint')}</p>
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
      {screens.length > 0 && <h3>{t('tournament.tv.connected')}</h3>}
      {screens.map((screen) => (
        <button
          key={screen.id}
          onClick={() => once(() => call('PATCH /keys/:id', { id: screen.id, body: { tournament: id } }).then(onDone))}
        >
          {t('tournament.tv.screen', { number: screen.number, when: when(screen.createdAt) })}
        </button>
      ))}
    </>
  );
}

function TeamList({ tournament }: TournamentProps): JSX.Element {
  const { entrants, withdrawn } = tournament;
  return (
    <section class="card stack">
      <h2>{t('tournament.teams')}</h2>
      <ul class="list">
        {entrants.map(({ name, players }, entrant) => (
          <li key={entrant}>
            <span class="what">
              <bdi>{name}</bdi> {withdrawn.includes(entrant) && <span class="badge">{t('tournament.withdrawn')}</span>}
              <small>{listOf(players)}</small>
            </span>
            <DialogButton
              title={name}
              name={t('tournament.team.change.label', { name })}
              label={t('tournament.team.change')}
            >
              {(close) => <TeamForm tournament={tournament} entrant={entrant} close={close} />}
            </DialogButton>
          </li>
        ))}
      </ul>
      <div class="row">
        <DialogButton title={t('tournament.team.late')} label={t('tournament.team.late')}>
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
      propose({ question: phrase('tournament.ask.add', { name: named.name }), change: { type: 'add', ...named } });
    else once(() => makeChange(tournament.id, { type: 'rename', entrant, ...named }).then(close));
  }

  function leaveOrReturn(who: number): Proposal {
    const name = nameOf(tournament, who);
    if (isOut)
      return { question: phrase('tournament.ask.reinstate', { name }), change: { type: 'reinstate', entrant: who } };
    return { question: phrase('tournament.ask.withdraw', { name }), change: { type: 'withdraw', entrant: who } };
  }

  if (proposal)
    return <ConfirmChange tournament={tournament} {...proposal} onDone={close} onCancel={() => propose(undefined)} />;
  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={t('tournament.name')}
        required
        pattern=".*\S.*"
        maxLength={40}
        value={name}
        onChange={setName}
      />
      <label class="field">
        {t('tournament.team.players')}
        <textarea
          rows={3}
          maxLength={600}
          value={players}
          onInput={({ currentTarget }) => setPlayers(currentTarget.value)}
        />
      </label>
      <button class="primary">{team ? t('tournament.team.save') : t('tournament.team.add')}</button>
      {entrant !== undefined && (
        <button type="button" onClick={() => propose(leaveOrReturn(entrant))}>
          {isOut ? t('tournament.team.reinstate') : t('tournament.team.withdraw')}
        </button>
      )}
    </form>
  );
}
