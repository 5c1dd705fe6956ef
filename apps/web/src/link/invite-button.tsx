import type { JSX } from 'preact';
import type { GameProps } from '../screens.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { lazy } from '../shell/lazy.tsx';
import { t } from '../shell/say.ts';

const InviteForm = lazy(async () => (await import('./invite-dialog.tsx')).InviteForm);

export function InviteButton(props: Partial<GameProps>): JSX.Element {
  return (
    <DialogButton title={t('link.invite.title')} label={t('link.invite')}>
      {() => <InviteForm {...props} />}
    </DialogButton>
  );
}
