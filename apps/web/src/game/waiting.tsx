/** Asks about waiting moves that the table refused, on whichever page is open by then. */
import type { JSX } from 'preact';
import { screensOf } from '../games.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { t } from '../shell/say.ts';
import { useStore } from '../shell/state.ts';
import { inQuestion, outbox } from '../table/outbox.ts';

export function WaitingDialog(): JSX.Element | null {
  const waiting = useStore(outbox)[useStore(inQuestion) ?? ''];
  const Conflict = waiting && screensOf(waiting.base.game)?.Conflict;
  if (!waiting?.refusal || !Conflict) return null;
  return (
    <Dialog key={waiting.base.id} title={t('game.unsent')} onClose={() => inQuestion.set(undefined)}>
      {(close) => <Conflict waiting={waiting} close={close} />}
    </Dialog>
  );
}
