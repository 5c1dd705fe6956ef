/** What a game's page shows of its tournament. */
import { phrase } from '@tablelit/messages';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { DialogButton } from '../shell/dialog.tsx';
import { Icon } from '../shell/icon.tsx';
import { Signpost } from '../shell/page.tsx';
import { tournamentLink } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { call, commandId } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { Confirm } from './confirm.tsx';
import { useTournament } from './live.ts';

interface Props {
  readonly snapshot: Snapshot;
}

/** Nobody should go on scoring a game that no longer decides its match, or look for it on the wrong court. */
export function MatchNote({ snapshot }: Props): JSX.Element | null {
  const { access } = useTable();
  const { tournament } = useTournament(snapshot.tournament ?? '');
  if (!tournament) return null;
  const match = tournament.matches.find(({ game }) => game === snapshot.id);
  const movedTo =
    access.role === 'scorer' &&
    match?.state === 'playing' &&
    (access.court ?? match.court) !== match.court &&
    match.court;
  const note = match
    ? (match.result && match.result.by !== 'game' && t('tournament.game.settled')) ||
      (match.isReplay && t('tournament.game.replay')) ||
      (movedTo && t('tournament.game.moved', { court: movedTo }))
    : t('tournament.game.set-aside');
  return note ? (
    <Signpost>
      <span>{note}</span>
      <a class="button" href={tournamentLink(tournament.id)}>
        {t('tournament.game.link')}
      </a>
    </Signpost>
  ) : null;
}

/** In a match that is over, Undo changes the tournament too. */
export function UndoResult({ snapshot: { id, revision } }: Props): JSX.Element {
  return (
    <DialogButton title={t('tournament.undo')} label={[<Icon name="undo" />, ' ', t('tournament.undo')]}>
      {(close) => (
        <Confirm
          question={phrase('tournament.ask.undo')}
          dependsOn={[revision]}
          preview={async () => (await call('POST /games/:id/preview', { id, body: { undo: true } })).tournament ?? []}
          apply={() =>
            call('POST /games/:id/commands', { id, body: { id: commandId(), revision, undo: true } }).then(close)
          }
          onCancel={close}
        />
      )}
    </DialogButton>
  );
}
