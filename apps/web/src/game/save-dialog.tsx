import { phrase } from '@tablelit/messages';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DialogButton } from '../shell/dialog.tsx';
import { TextField } from '../shell/fields.tsx';
import { Icon } from '../shell/icon.tsx';
import { locale } from '../shell/language.ts';
import { t } from '../shell/say.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';

export function SaveButton({ snapshot }: { readonly snapshot: Snapshot }): JSX.Element {
  return (
    <DialogButton title={t('game.save.title')} label={[<Icon name="save" />, ' ', t('game.save')]}>
      {(close) => <SaveForm from={snapshot.id} close={close} />}
    </DialogButton>
  );
}

function SaveForm({ from, close }: { readonly from: string; readonly close: () => void }): JSX.Element {
  const [name, setName] = useState(() =>
    t('game.save.usual-name', { weekday: new Date().toLocaleDateString(locale(), { weekday: 'long' }) }),
  );

  const once = useOnce();

  async function save(): Promise<void> {
    await call('POST /saves', { body: { name, from } });
    close();
    toast(phrase('game.save.done', { name: name.trim() }));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        once(save);
      }}
    >
      <p class="soft">{t('game.save.help')}</p>
      <TextField
        label={t('game.save.name')}
        required
        autofocus
        maxLength={40}
        pattern=".*\S.*"
        value={name}
        onChange={setName}
      />
      <button class="primary">{t('game.save')}</button>
    </form>
  );
}
