/** Follows a tournament as it changes. */
import type { Text } from '@tablelit/core';
import { withUpdate, type Tournament, type TournamentUpdate } from '@tablelit/protocol';
import { useLayoutEffect, useState } from 'preact/hooks';
import { createStore, useStore } from '../shell/state.ts';
import { events, line } from '../table/line.ts';

/** It outlasts the page, for a scorer who comes back from a match while out of range. */
const latest = createStore<Tournament | undefined>(undefined);

events.on('tournament', (update: TournamentUpdate) => {
  const before = latest.get();
  if (before?.id === update.id || update.fields.id === update.id) latest.set(withUpdate(before, update));
});

/** A page follows one tournament at a time. */
export function useTournament(id: string): { tournament?: Tournament; refusal?: Text } {
  const [refusal, setRefusal] = useState<Text>();
  useLayoutEffect(() => {
    const watch = () => line.send('tournament', id, (refused) => setRefusal(refused ?? undefined));
    const onGone = (gone: string) => gone === id && watch();
    events.on('connect', watch).on('gone', onGone);
    watch();
    return () => {
      events.off('connect', watch).off('gone', onGone);
      line.send('tournament', null);
    };
  }, [id]);
  const tournament = useStore(latest);
  return refusal === undefined ? { ...(tournament?.id === id && { tournament }) } : { refusal };
}
