/** What the forms for the network and the broker share. */
import { Switch, t, TextField } from '@tablelit/web/parts';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A phone's keyboard must not improve on a name or a password. */
export const VERBATIM = { autocapitalize: 'none', autocomplete: 'off', autocorrect: 'off', spellcheck: false } as const;

interface PasswordProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function PasswordField(field: PasswordProps): JSX.Element {
  const [isShown, show] = useState(false);
  return (
    <>
      <TextField type={isShown ? 'text' : 'password'} {...VERBATIM} {...field} />
      <Switch label={t('chip.network.show')} value={isShown} onChange={show} />
    </>
  );
}

interface FormProps {
  readonly onSubmit: () => unknown;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, children }: FormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }

  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}
