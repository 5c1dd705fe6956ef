import { ludoAnimation } from '@tablelit/controls';
import type { LudoTypes, Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { playTones } from '../shell/sound.ts';

/** The part of the last action that is showing now, in step with the board's lights. */
export function useBeat(
  { revision, events, settings }: Snapshot<LudoTypes>,
  seats: readonly Seat[],
): ludoAnimation.Beat | undefined {
  // What happened before the page opened is not played again.
  const [shown, setShown] = useState({ revision, count: Infinity });
  const beats = useMemo(() => ludoAnimation.beatsOf(events, settings.pace), [revision]);
  const count = shown.revision === revision ? shown.count : 0;
  const beat = beats[count];

  useEffect(() => {
    // Each phone sounds only its own moves, or a family's would all beep at once.
    const isOurs = events.some((event) => 'seat' in event && seats.includes(event.seat));
    const tones = [...(count === 0 ? ludoAnimation.soundOf(events) : []), ...(beat?.tones ?? [])];
    if (isOurs && !settings.mute && tones.length > 0) playTones(tones);
    const timer = beat && setTimeout(() => setShown({ revision, count: count + 1 }), beat.ms);
    return () => clearTimeout(timer);
  }, [revision, count]);

  return beat;
}
