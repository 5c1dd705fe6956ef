/** The players of a game in its settings. A phone renames its own people, and the host can also seat others. */
import type { RecordedPlayer } from '@tablelit/core';
import { findPerson, nameKey, peopleIn, type Player, type PlayerChanges, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import { bearersOf, suits } from '../people/known.ts';
import { isOffered, Picker } from '../people/picker.tsx';
import { answersTo, seating, type Answer, type Sitting } from '../people/reseating.ts';
import { aboutKnown, useKnown } from '../people/use-known.ts';
import { Dialog } from '../shell/dialog.tsx';
import { PlayerFields } from '../shell/player-fields.tsx';
import { say, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { playerName } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { save } from './save.ts';

interface Props {
  readonly snapshot: Snapshot;
  readonly botsOf: (player: Player) => string | false;
}

function setPlayer({ id }: Snapshot, { seat }: Player, body: PlayerChanges): Promise<unknown> {
  return save('PATCH /games/:id/players/:seat', { id, seat: String(seat), body });
}

function asChanges(changes: Partial<RecordedPlayer>): PlayerChanges {
  return 'bot' in changes ? { bot: changes.bot ?? null } : changes;
}

function Members({
  player: { members = [] },
  children,
}: {
  readonly player: Player;
  readonly children?: string | false;
}) {
  if (members.length === 0) return null;
  return (
    <small>
      {t('settings.members', { names: members.map(({ name }) => name) })} {children}
    </small>
  );
}

/** A phone may also play for a team that its person is in, or for everyone. Those names are not its to change. */
export function OwnSeats({ snapshot, botsOf }: Props): JSX.Element {
  const { access } = useTable();
  const { held } = useRights(snapshot);
  const people = access.role === 'seat' ? access.people : undefined;
  const players = snapshot.players.filter(({ seat }) => held.includes(seat));
  function isOwn({ person, members = [], aliases = [] }: Player): boolean {
    // A team's aliases may be those of its people.
    const ids = [person, ...(members.length > 0 ? [] : aliases)];
    return person === undefined || people === undefined || people.some((id) => ids.includes(id));
  }
  function asWhom({ members = [] }: Player): string | false {
    const own = members.filter(({ person = '' }) => people?.includes(person)).map(({ name }) => name);
    return own.length > 0 && t('settings.members.this-phone', { names: own });
  }
  return (
    <>
      {players.map((player) => (
        <div key={player.seat}>
          <PlayerFields
            player={player}
            isNameFixed={!isOwn(player)}
            botsOf={botsOf(player)}
            onChange={(changes) => setPlayer(snapshot, player, asChanges(changes))}
          />
          <Members player={player}>{asWhom(player)}</Members>
        </div>
      ))}
      {players.length === 0 && <p class="soft">{t('table.no-seat')}</p>}
      {players.some(isOwn) && <small>{t('settings.names.own')}</small>}
      {!players.every(isOwn) && (
        <small>{t(players.some(isOwn) ? 'settings.names.others-fixed' : 'settings.names.fixed')}</small>
      )}
    </>
  );
}

/** A name that was typed over another, or a seat for which someone is to be picked. */
interface Question {
  readonly seat: number;
  readonly name?: string;
  /** The id of whoever has been picked. */
  readonly person?: string;
}

export function HostSeats({ snapshot, botsOf }: Props): JSX.Element {
  const { held, isOwner } = useRights(snapshot);
  const { link } = useTable();
  const all = useKnown();
  // At another's table, a linked board can seat only those whom it plays for.
  const known = (all ?? []).filter(({ id }) => isOwner || link.host?.people.includes(id));
  const [question, ask] = useState<Question>();
  const once = useOnce();
  const players = snapshot.players.filter(({ seat }) => held.includes(seat));
  const asked = players.find(({ seat }) => seat === question?.seat);

  function sittingOf(player: Player): Sitting {
    const { person: id, name, color, members } = player;
    const label = playerName(snapshot.players, player.seat);
    const sitter = findPerson(known, id) ?? (id ? { id, name, color, label, hasNamesake: false } : undefined);
    // Only a game that names its sides seats teams, and there every seat has a name.
    const team = members ? true : name === undefined || player.bot ? false : sitter?.team;
    return { sitter, known, team, seated: snapshot.players.flatMap(peopleIn), about: aboutKnown };
  }

  function change(player: Player, changes: Partial<RecordedPlayer>): unknown {
    const { name } = changes;
    if (name === undefined || !isInDoubt(name, player)) return setPlayer(snapshot, player, asChanges(changes));
    ask({ seat: player.seat, name });
    return undefined;
  }

  function isInDoubt(name: string, player: Player): boolean {
    const { sitter, team } = sittingOf(player);
    if (sitter?.name) return nameKey(name) !== nameKey(sitter.name);
    // A bot's name is only a label.
    if (name === '' || (!sitter && player.bot)) return false;
    return all ? bearersOf(known, name, team).length > 0 : sitter !== undefined;
  }

  async function carryOut(player: Player, { rename, merge, changes }: Answer, close: () => void): Promise<void> {
    const id = player.person ?? '';
    if (merge && isOwner) await save('POST /people/:id/merge', { id, body: { into: merge } });
    // Said of the seat, a name that someone else has would seat them.
    else if (rename && isOwner) await save('PATCH /people/:id', { id, body: { name: rename } });
    else await setPlayer(snapshot, player, changes);
    close();
  }

  function questionOf(player: Player, close: () => void): JSX.Element {
    const sitting = sittingOf(player);
    const { sitter, team } = sitting;
    const picked = findPerson(known, question?.person);
    const answers = picked
      ? [seating(picked, sitting)]
      : question?.name !== undefined && answersTo(question.name, sitting);
    if (!answers) {
      return (
        <>
          <Picker
            label={t('people.to-seat')}
            people={known.filter((person) => person !== sitter && isOffered(person) && suits(person, team))}
            onPick={({ id }) => ask({ seat: player.seat, person: id })}
          />
          <p class="soft">{t('settings.reseat.type')}</p>
        </>
      );
    }
    // A linked board renames through the seat, which would seat a known bearer of that name instead.
    const isPossible = ({ rename }: Answer) => isOwner || !rename || bearersOf(known, rename, team).length === 0;
    return (
      <>
        {answers.filter(isPossible).map((answer, index) => (
          <button key={index} class="outcome" onClick={() => once(() => carryOut(player, answer, close))}>
            {say(answer.text)}
            {answer.about && <small>{answer.about}</small>}
            <small>{say(answer.outcome)}</small>
          </button>
        ))}
        <button onClick={close}>{t('settings.reseat.nothing')}</button>
      </>
    );
  }

  return (
    <>
      {players.map((player) => (
        <div key={player.seat}>
          <PlayerFields player={player} botsOf={botsOf(player)} onChange={(changes) => change(player, changes)} />
          <Members player={player}>{isOwner && t('settings.members.rename')}</Members>
        </div>
      ))}
      {known.some(isOffered) && (
        <select
          aria-label={t('settings.reseat')}
          value=""
          onChange={({ currentTarget }) => ask({ seat: Number(currentTarget.value) })}
        >
          <option value="">{t('settings.reseat.choose')}</option>
          {players.map(({ seat }) => (
            <option key={seat} value={seat}>
              {t('settings.reseat.in-place', { name: playerName(snapshot.players, seat) })}
            </option>
          ))}
        </select>
      )}
      {asked && (
        <Dialog
          title={
            question?.name
              ? t('settings.reseat.who-is', { name: question.name })
              : t('settings.reseat.who-takes', { name: playerName(snapshot.players, asked.seat) })
          }
          onClose={() => ask(undefined)}
        >
          {(close) => questionOf(asked, close)}
        </Dialog>
      )}
    </>
  );
}
