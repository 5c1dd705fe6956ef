import type { SwitchChange } from '@tablelit/devices';

export const OPEN = 0;
export const CLOSED = 1;
/** Reads as closed, but may be a ghost. It starts no press, and ends none. */
export const UNSURE = 2;

/** Longer than any bounce, so that no gap within one passes for a release. */
const RELEASE_MS = 12;
const STUCK_MS = 10_000;
const BUSY_PAUSE_MS = 1;
const IDLE_PAUSE_MS = 4;

export interface SwitchFaults {
  readonly stuck: readonly string[];
  readonly unsure: readonly string[];
}

export interface Debouncer {
  /** Takes a level for each id, read at `now` in ms. The first sample finds the switches that are held at start. */
  sample(levels: ArrayLike<number>, now: number): readonly SwitchChange[];
  /** The ms until the next sample is due: short while some switch is changing. */
  pause(): number;
  /** The same object for as long as nothing in it changes. */
  faults(): SwitchFaults;
}

interface Contact {
  readonly id: string;
  /** `touched` has read closed once, which may be noise. */
  phase: 'open' | 'touched' | 'unsure' | 'down' | 'stuck';
  downAt: number;
  openSince: number | undefined;
}

/** Quick to press and slow to release: two closed samples are a press, even within the bounce. */
export function createDebouncer(ids: readonly string[]): Debouncer {
  const contacts = ids.map((id): Contact => ({ id, phase: 'open', downAt: 0, openSince: undefined }));
  const idsIn = (wanted: Contact['phase']) => contacts.filter(({ phase }) => phase === wanted).map(({ id }) => id);
  let faults: SwitchFaults | undefined;
  let isFirst = true;
  let isBusy = false;

  return {
    sample(levels, now) {
      const changes: SwitchChange[] = [];
      isBusy = false;
      contacts.forEach((contact, index) => {
        const level = levels[index] ?? OPEN;
        const before = contact.phase;
        if (level === OPEN && before === 'open') return;
        const after = (contact.phase = isFirst ? 'stuck' : advance(contact, level, now));
        isBusy ||= after === 'touched' || (level === OPEN && after !== 'open');
        if (after === before) return;
        if (isFaulty(before) || isFaulty(after)) faults = undefined;
        if (after === 'down') changes.push({ id: contact.id, state: 'down' });
        if (before === 'down') changes.push({ id: contact.id, state: after === 'open' ? 'up' : 'lost' });
      });
      isFirst = false;
      return changes;
    },
    pause: () => (isBusy ? BUSY_PAUSE_MS : IDLE_PAUSE_MS),
    faults: () => (faults ??= { stuck: idsIn('stuck'), unsure: idsIn('unsure') }),
  };
}

function isFaulty(phase: Contact['phase']): boolean {
  return phase === 'stuck' || phase === 'unsure';
}

function advance(contact: Contact, level: number, now: number): Contact['phase'] {
  const { phase } = contact;
  if (level === OPEN) {
    contact.openSince ??= now;
    return now - contact.openSince >= RELEASE_MS ? 'open' : phase;
  }
  contact.openSince = undefined;
  if (phase === 'stuck') return phase;
  if (phase === 'down') return now - contact.downAt > STUCK_MS ? 'stuck' : phase;
  // One that was unsure stays so until it opens, or letting go of a neighbour would press it.
  if (level === UNSURE || phase === 'unsure') return 'unsure';
  if (phase === 'open') return 'touched';
  contact.downAt = now;
  return 'down';
}
