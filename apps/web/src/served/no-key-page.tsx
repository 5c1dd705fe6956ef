/** The page of a browser that has no key, or whose key was refused. */
import type { Text } from '@tablelit/core';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../shell/fields.tsx';
import { Notice } from '../shell/page.tsx';
import { rich, say, t } from '../shell/say.ts';
import { useScreenCode } from './screen-code.ts';
import { enterWith } from './socket.ts';
import './no-key-page.css';

const TAGS = {
  b: (words: ComponentChildren) => <b>{words}</b>,
  code: (words: ComponentChildren) => <code>{words}</code>,
};

export function NoKeyPage({ reason }: { readonly reason: Text | null }): JSX.Element {
  const code = useScreenCode();
  const [pasted, setPasted] = useState('');
  const enter = (event: Event) => {
    event.preventDefault();
    const text = pasted.trim();
    enterWith(new URLSearchParams(text.split('#')[1]).get('key') ?? text);
  };
  return (
    <Notice title={t('entry.title')}>
      {reason && <p class="problem">{say(reason)}</p>}
      <section class="card stack screen-code">
        <h2>{t('entry.watch')}</h2>
        <div role="status">
          {code ? <strong>{`${code.slice(0, 3)} ${code.slice(3)}`}</strong> : <p>{t('entry.watch.asking')}</p>}
        </div>
        <p>{rich('entry.watch.how', TAGS)}</p>
      </section>
      <section class="card stack">
        <h2>{t('entry.join')}</h2>
        <p>{rich('entry.join.how', TAGS)}</p>
      </section>
      <form class="card stack" onSubmit={enter}>
        <h2>{t('entry.host')}</h2>
        <p>{rich('entry.host.how', TAGS)}</p>
        <TextField
          label={t('entry.paste')}
          required
          autocomplete="off"
          autocapitalize="none"
          value={pasted}
          onChange={setPasted}
        />
        <button class="primary">{t('entry.submit')}</button>
      </form>
    </Notice>
  );
}
