/** Keeps any game's secrets on a page that several people share, by comparing a seat's view with a spectator's. */
import type { Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import { createContext, type ComponentChildren, type Context } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import { t } from '../shell/say.ts';
import { useScoped } from '../shell/state.ts';
import { attempt, moveOn } from '../shell/toast.tsx';
import { playerName } from '../shell/words.ts';
import { call } from '../table/api.ts';

interface Sharing {
  /** The seat that is to act, which a covered snapshot no longer tells. */
  readonly acting?: Seat | undefined;
  /** They show and hide a seat's view, and pass the page to another seat that may act. */
  readonly buttons?: ComponentChildren;
}

export const SharingContext: Context<Sharing> = createContext<Sharing>({});

interface Props {
  readonly snapshot: Snapshot;
  /** Is given what may be shown. It can be a revision behind, since nothing is shown before it has been compared. */
  readonly children: (seen: Snapshot) => ComponentChildren;
}

export function Secrets({ snapshot: live, children }: Props): ComponentChildren {
  // Whoever holds the page when a seat leaves it need not be the player who is left.
  const wasShared = useRef(false);
  const { held } = useRights(live);
  wasShared.current ||= held.length > 1;
  // A chosen seat keeps the page until its own moves change, since others may move while it thinks.
  const movesOf = (seat: Seat) => JSON.stringify(live.actions.filter((action) => action.seat === seat));
  const [choice, setChoice] = useState<{ seat: Seat; moves: string }>();
  const chosen = choice && choice.moves === movesOf(choice.seat) ? choice.seat : undefined;
  if (choice && chosen === undefined) setChoice(undefined);
  const [views, setViews] = useState<{ own: Snapshot; open: Snapshot; acting: readonly Seat[] }>();
  const [isShown, setShown] = useScoped(String(views?.own.seat), false);
  // A refusal may have named what the hand lacks.
  useLayoutEffect(() => (isShown ? moveOn : undefined), [isShown]);

  useLayoutEffect(() => {
    if (!wasShared.current) return undefined;
    let isWanted = true;
    const viewOf = (seat?: Seat) => call('GET /games/:id', { id: live.id, query: { seat } });
    const acting = [...new Set(live.actions.map(({ seat }) => seat))];
    attempt(
      Promise.all([chosen === undefined ? live : viewOf(chosen), live.seat === null ? live : viewOf()]).then(
        ([own, open]) => {
          // If the game has moved on meanwhile, its next snapshot is on the way.
          if (isWanted && own.revision === open.revision) setViews({ own, open, acting });
        },
      ),
    );
    return () => void (isWanted = false);
  }, [live, chosen]);

  if (!wasShared.current) return children(live);
  if (!views) return null;
  const { own, open, acting } = views;
  const name = (seat: Seat | null) => playerName(own.players, seat ?? 0);
  const hasSecrets = JSON.stringify([own.view, own.log]) !== JSON.stringify([open.view, open.log]);
  const others = acting.filter((seat) => seat !== own.seat);
  const buttons = (hasSecrets || others.length > 0) && (
    <div class="row moves-row" data-question={`${own.revision} ${own.seat} ${isShown}`}>
      {hasSecrets && (
        <button class={isShown || own.result ? '' : 'primary'} onClick={() => setShown(!isShown)}>
          {t(isShown ? 'general.hide' : 'general.show', { name: name(own.seat) })}
        </button>
      )}
      {others.map((seat) => (
        <button key={seat} onClick={() => setChoice({ seat, moves: movesOf(seat) })}>
          {t('general.play-for', { name: name(seat) })}
        </button>
      ))}
    </div>
  );
  // Another seat's actions could betray its hand.
  const actions = own.actions.filter(({ seat }) => seat === own.seat);
  return (
    <SharingContext.Provider value={{ acting: actions[0]?.seat, buttons }}>
      {children(hasSecrets && !isShown ? open : { ...own, actions })}
    </SharingContext.Provider>
  );
}
