import type { JSX } from 'preact';
import { DialogButton } from '../shell/dialog.tsx';
import { Icon } from '../shell/icon.tsx';
import { lazy } from '../shell/lazy.tsx';
import { t } from '../shell/say.ts';
import { useTable } from '../table/connection.ts';
import type { OpenGame } from './settings-form.tsx';

const SettingsForm = lazy(async () => (await import('./settings-form.tsx')).SettingsForm);

/** The host gets everything, a seat what is its own, and a spectator nothing. */
export function SettingsButton({ game }: { readonly game?: OpenGame }): JSX.Element | null {
  const { role } = useTable().access;
  if (role !== 'host' && role !== 'seat') return null;
  return (
    <DialogButton title={t('settings.title')} name={t('settings.title')} label={<Icon name="settings" />} class="round">
      {() => <SettingsForm game={game} />}
    </DialogButton>
  );
}
