import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DialogButton } from '../shell/dialog.tsx';
import { TextField } from '../shell/fields.tsx';
import { Icon } from '../shell/icon.tsx';
import { toast, useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';

export function SaveButton({ snapshot }: { readonly snapshot: Snapshot }): JSX.Element {
  return (
    <DialogButton title="Save this moment" label={[<Icon name="save" />, ' Save']}>
      {(close) => <SaveForm from={snapshot.id} close={close} />}
    </DialogButton>
  );
}

function SaveForm({ from, close }: { readonly from: string; readonly close: () => void }): JSX.Element {
  const [name, setName] = useState(() => `${new Date().toLocaleDateString('en', { weekday: 'long' })}'s game`);

  const once = useOnce();

  async function save(): Promise<void> {
    await call('POST /saves', { body: { name, from } });
    close();
    toast(`“${name.trim()}” is saved. You will find it on the home page.`);
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        once(save);
      }}
    >
      <p class="soft">
        Every move is kept by itself. A save lets you come back to this very position, or take it elsewhere.
      </p>
      <TextField label="Name" required autofocus maxLength={40} pattern=".*\S.*" value={name} onChange={setName} />
      <button class="primary">Save</button>
    </form>
  );
}
