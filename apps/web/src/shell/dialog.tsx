import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './icon.tsx';
import { t } from './say.ts';
import { Toast } from './toast.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: (close: () => void) => ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The browser keeps the focus inside, and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button class="round" aria-label={t('shell.close')} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div class="stack">{children(close)}</div>
      <Toast />
    </dialog>
  );
}

interface ButtonProps extends Omit<DialogProps, 'onClose'> {
  /** What the button shows. */
  readonly label: ComponentChildren;
  /** The button's name, where its label is only a picture. */
  readonly name?: string;
  readonly class?: string;
}

export function DialogButton({ label, name, class: className, ...dialog }: ButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class={className} aria-label={name} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <Dialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
