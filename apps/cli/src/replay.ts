/** A replay for people. It knows no game, so it spells out each action's and event's own fields. */
import { replayFile, type Replay, type ReplayedStep } from '@tablelit/files/replay';
import { reserveStdout } from './terminal.ts';

export interface ReplayFlags {
  readonly game?: string;
  readonly json?: boolean;
}

export async function runReplay(file: string, flags: ReplayFlags): Promise<void> {
  const print = reserveStdout(flags);
  const replay = await replayFile(file, flags.game);
  print(flags.json ? JSON.stringify(replay, null, 2) : describeReplay(replay));
  if (!replay.ok) process.exitCode = 1;
}

const LONGEST_VALUE = 600;

function describeReplay({ game, options, players, recorded, steps, result, view, ok, failure }: Replay): string {
  const who = (seat: unknown) => players.find((player) => player.seat === seat)?.name ?? `seat ${show(seat)}`;
  const width = String(steps.length).length;
  const indent = ' '.repeat(width + 4);
  const places = result?.ranking.map((seats, index) => `${index + 1}. ${seats.map(who).join(' and ')}`);
  const ending = places ? `The game is over: ${places.join(', ')}.` : 'The game is not over.';
  return [
    `A game of ${game}, with ${recorded} ${recorded === 1 ? 'action' : 'actions'}.`,
    `Options: ${abridge(options)}`,
    '',
    ...steps.flatMap((step, index) => [
      `${String(index + 1).padStart(width)}. ${describe(step.action, who)}`,
      ...outcomeOf(step, who).map((line) => indent + line),
    ]),
    ...(steps.length > 0 ? [''] : []),
    ok ? ending : `The replay stops at action ${steps.length} of ${recorded}.`,
    // The events need not show what an invariant objects to.
    ...(failure && view !== null ? [`A spectator sees: ${abridge(view)}`] : []),
    ...(failure ? ['', `The fuzzer found this broken: ${failure.law}.`, failure.message] : []),
  ]
    .map((line) => line.replace(/\p{Cc}/gu, ' '))
    .join('\n');
}

function abridge(value: unknown): string {
  const text = show(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}… (--json has the rest)` : text;
}

function outcomeOf({ action, events, refusal, error }: ReplayedStep, who: (seat: unknown) => string): string[] {
  if (refusal) return [`REFUSED (${refusal.code}): ${refusal.message}`];
  if (error !== undefined) return [`THREW: ${error}`];
  return events.map((event) => describe(event, who, (action as { seat?: unknown } | null)?.seat));
}

/** An event of the seat that acted does not name it again, and what is empty is left out of one. */
function describe(value: unknown, who: (seat: unknown) => string, actor?: unknown): string {
  const { type, seat, ...fields } = (value ?? {}) as Record<string, unknown>;
  if (typeof type !== 'string') return JSON.stringify(value);
  const shown = Object.entries(fields).filter(
    ([, field]) => actor === undefined || !['null', '[]'].includes(show(field)),
  );
  const words = [type, ...shown.map(([name, field]) => `${name}=${show(field)}`)].join(' ');
  return seat === undefined || seat === actor ? words : `${who(seat)}: ${words}`;
}

/** As JSON, without the quotes that add nothing. */
function show(value: unknown): string {
  return JSON.stringify(value ?? null).replace(/"(?:[^"\\]|\\.)*"/g, (text) =>
    /^"(?!(?:null|true|false)")[a-z][\w-]*"$/i.test(text) ? text.slice(1, -1) : text,
  );
}
