/** Days as a date field writes them, like 2026-03-29, by this device's clock. */
import type { Period } from '@tablelit/protocol';
import { useEffect, useState } from 'preact/hooks';
import { locale } from '../shell/language.ts';
import { dayOf } from '../shell/words.ts';

/** It counts in UTC, where every day is as long as the next. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

function startOf(day: string): Date {
  return new Date(`${day}T00:00`);
}

export function periodOf(day: string): Period {
  return { since: startOf(day).toISOString(), until: startOf(addDays(day, 1)).toISOString() };
}

export function dayInWords(day: string): string {
  return startOf(day).toLocaleDateString(locale(), { dateStyle: 'full' });
}

const LOOK_MS = 10_000;

/** It looks at the clock now and then, since one long timer would be late after the device has slept. */
export function useToday(): string {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
