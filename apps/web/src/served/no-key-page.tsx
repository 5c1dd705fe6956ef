/** The page of a browser that has no key, or whose key was refused. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../shell/fields.tsx';
import { Notice } from '../shell/page.tsx';
import { useScreenCode } from './screen-code.ts';
import { enterWith } from './socket.ts';
import './no-key-page.css';

export function NoKeyPage({ reason }: { readonly reason: string | null }): JSX.Element {
  const code = useScreenCode();
  const [pasted, setPasted] = useState('');
  const enter = (event: Event) => {
    event.preventDefault();
    const text = pasted.trim();
    enterWith(new URLSearchParams(text.split('#')[1]).get('key') ?? text);
  };
  return (
    <Notice title="This table needs a key">
      {reason && <p class="problem">{reason}</p>}
      <section class="card stack screen-code">
        <h2>Watching on this screen?</h2>
        <div role="status">
          {code ? <strong>{`${code.slice(0, 3)} ${code.slice(3)}`}</strong> : <p>Asking the table for a code…</p>}
        </div>
        <p>
          The host enters this code under <b>Add a screen</b>, in Phones or on the home page. This page then opens by
          itself.
        </p>
      </section>
      <section class="card stack">
        <h2>Joining a game?</h2>
        <p>
          Ask the host to open the game and tap <b>Phones</b>. Then scan the QR code for your name.
        </p>
      </section>
      <form class="card stack" onSubmit={enter}>
        <h2>Running the table?</h2>
        <p>
          Open the link that Tablelit printed when it started. To see it again, run <code>tablelit link</code> on the
          computer with the board. In a checkout, that is <code>node dist/cli.js link</code>.
        </p>
        <TextField
          label="Or paste a link or key"
          required
          autocomplete="off"
          autocapitalize="none"
          value={pasted}
          onChange={setPasted}
        />
        <button class="primary">Come in</button>
      </form>
    </Notice>
  );
}
