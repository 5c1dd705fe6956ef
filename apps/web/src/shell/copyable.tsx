import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from './say.ts';
import { toast } from './toast.tsx';

interface Props {
  readonly label: string;
  readonly text: string;
  /** For where the button that led here is gone. */
  readonly takesFocus?: boolean;
}

/** Text to send to someone, with a button that copies it. */
export function Copyable({ label, text, takesFocus }: Props): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) button.current?.focus();
  }, []);

  function copy(): void {
    field.current?.focus();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard needs a secure context.
    if (!document.execCommand('copy')) return toast(phrase('shell.copy.failed'));
    button.current?.focus();
    toast(phrase('shell.copy.done'));
  }

  return (
    <div class="stack">
      <textarea
        ref={field}
        readOnly
        rows={text.length > 100 ? 5 : 3}
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button ref={button} onClick={copy}>
        {t('shell.copy')}
      </button>
    </div>
  );
}
