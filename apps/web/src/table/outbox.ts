/** Keeps a scorer's moves on the phone until the table has them, and sends them in order. */
import { phrase } from '@tablelit/messages';
import type { Change, Command, Refused, Snapshot } from '@tablelit/protocol';
import { createStore, type Store } from '../shell/state.ts';
import { stored } from '../shell/stored.ts';
import { toast } from '../shell/toast.tsx';
import { commandId } from './api.ts';
import { connection } from './connection.ts';
import { foresee, offlineGames, type Foreseen, type Waiting } from './foresee.ts';
import { events, line } from './line.ts';

type ByGame = Readonly<Record<string, Waiting | undefined>>;

const NAME = 'waiting';
/** What a linked board says while it cannot reach its host. That is waited out, like any other loss of the line. */
const HOST_AWAY = 'host-away';
const MOST_COMMANDS = 1000;
/** A table in reach has answered by then, so nothing is shown before it is committed. */
const QUIET_MS = 300;

const read = () => stored(() => JSON.parse(localStorage.getItem(NAME) ?? '{}') as ByGame);

let all: ByGame = read() ?? {};
let isStored = true;
/** The games whose one move may yet be answered in time. */
const quiet = new Set<string>();
const sending = new Set<string>();

/** By game, what the pages show as waiting. */
export const outbox: Store<ByGame> = createStore(all);
/** The game whose waiting moves the user is being asked about. */
export const inQuestion: Store<string | undefined> = createStore<string | undefined>(undefined);

/** By id, for a scorer who leaves a game's page, and comes back to it while out of range. */
export const lastSeen: Map<string, Snapshot> = new Map<string, Snapshot>();

/** The game that was seen last is the last in `lastSeen`. */
export function noteSeen(snapshot: Snapshot): void {
  lastSeen.delete(snapshot.id);
  lastSeen.set(snapshot.id, snapshot);
}

function publish(): void {
  outbox.set(Object.fromEntries(Object.entries(all).filter(([id]) => !quiet.has(id))));
}

function update(id: string, change: (waiting: Waiting | undefined) => Waiting | undefined): void {
  refresh();
  const { [id]: before, ...others } = all;
  const after = change(before);
  all = after && after.sent < after.commands.length ? { ...others, [id]: after } : others;
  isStored = stored(() => (localStorage.setItem(NAME, JSON.stringify(all)), true)) ?? false;
  if (!all[id]) quiet.delete(id);
  const engine = offlineGames.get()[after?.base.game ?? ''];
  // The game's page may be closed, and would not hear what the table made of the moves.
  if (after && engine && !all[id]) noteSeen({ ...foresee(engine, after), waiting: undefined } as Snapshot);
  publish();
}

/** Another tab may have changed what is waiting. */
function refresh(): void {
  const before = Object.keys(all);
  all = (isStored && read()) || all;
  for (const id of before) if (!all[id]) for (const known of [quiet, lastSeen]) known.delete(id);
  publish();
}

function show(): void {
  if (quiet.size === 0) return;
  quiet.clear();
  publish();
  if (!isStored) toast(phrase('shell.outbox.unstored'), { lasting: true });
}

/** Whether each move that is still to be sent has been undone again. */
function isVoid({ commands, sent }: Waiting): boolean {
  const left = commands
    .slice(sent)
    .reduce((count, command) => (count < 0 ? count : count + ('undo' in command ? -1 : 1)), 0);
  return left === 0;
}

function noteAnswer(id: string, command: Command, refusal: Refused | null): void {
  const isNext = (waiting?: Waiting): waiting is Waiting => waiting?.commands[waiting.sent]?.id === command.id;
  if (!refusal) return update(id, (now) => (isNext(now) ? { ...now, sent: now.sent + 1, refusal: undefined } : now));
  // A move that was never shown is refused like any other. One that was shown is kept until its user decides.
  if (quiet.has(id) && refusal.code !== HOST_AWAY) {
    update(id, (now) => (isNext(now) ? undefined : now));
    return toast(refusal);
  }
  show();
  update(id, (now) =>
    isNext(now) ? (refusal.code === 'stale' && isVoid(now) ? undefined : { ...now, refusal }) : now,
  );
  if (refusal.code !== HOST_AWAY) inQuestion.set(id);
}

export async function sendWaiting(id: string): Promise<void> {
  if (sending.has(id) || connection.get()?.access.role === 'spectator') return;
  sending.add(id);
  for (let waiting; (waiting = all[id]) && line.isOpen();) {
    const command = waiting.commands[waiting.sent] as Command;
    const answer = await line.ask('command', { game: id, command });
    if (answer !== undefined) noteAnswer(id, command, answer);
    if (answer) break;
  }
  sending.delete(id);
  if (all[id]) show();
}

function withChanges({ base, commands, ...rest }: Waiting, changes: readonly Change[]): Waiting {
  const first = base.revision + commands.length;
  const added = changes.map((change, index) => ({ id: commandId(), revision: first + index, ...change }));
  return { base, commands: [...commands, ...added], ...rest };
}

/** `seen` is what the page shows. It becomes the base if nothing is waiting yet. */
export function enqueue(seen: Foreseen, change: Change): void {
  const { id, revision } = seen;
  // The page still shows the question that was just answered.
  if (quiet.has(id)) return;
  refresh();
  const before = all[id];
  const isCurrent = before ? seen.waiting && before.base.revision + before.commands.length === revision : !seen.waiting;
  if (!isCurrent) return toast(phrase('shell.outbox.other-tab'));
  if (before && before.commands.length >= MOST_COMMANDS) return toast(phrase('shell.outbox.full'));
  if (!before) {
    quiet.add(id);
    setTimeout(() => all[id]?.base.revision === revision && show(), QUIET_MS);
  }
  update(id, (now = { base: seen, commands: [], sent: 0 }) => withChanges(now, [change]));
  if (!before?.refusal) void sendWaiting(id);
}

/** Settles a refusal: these changes, to the game as it stands, take the place of all that was waiting. */
export function replaceWaiting(base: Snapshot, changes: readonly Change[]): void {
  update(base.id, () => withChanges({ base, commands: [], sent: 0 }, changes));
  void sendWaiting(base.id);
}

function sendAll(isWanted: (waiting?: Waiting) => boolean): void {
  for (const id of Object.keys(all)) if (isWanted(all[id])) void sendWaiting(id);
}

events.on('welcome', () => sendAll(() => true));
// A linked board that was away from its host may have found it again.
events.on('link', () => sendAll((waiting) => waiting?.refusal?.code === HOST_AWAY));
// By then, another tab's move has either been answered or is shown there too.
addEventListener('storage', () => setTimeout(refresh, QUIET_MS));
// Whoever touches the page again has gone on to the next move, and must see where that stands.
addEventListener('pointerdown', show);
