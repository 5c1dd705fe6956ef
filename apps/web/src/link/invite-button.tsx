import type { JSX } from 'preact';
import type { GameProps } from '../screens.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';

const InviteForm = lazy(async () => (await import('./invite-dialog.tsx')).InviteForm);

export function InviteButton(props: Partial<GameProps>): JSX.Element {
  return (
    <DialogButton title="Invite another board" label="Link a board">
      {() => <InviteForm {...props} />}
    </DialogButton>
  );
}
