import type { JSX } from 'preact';
import { attempt } from '../shell/toast.tsx';
import { call } from '../table/api.ts';

interface Props {
  /** Whose key or invite it is. */
  readonly name: string;
  readonly id: string;
}

export function RevokeButton({ name, id }: Props): JSX.Element {
  return (
    <button aria-label={`Revoke ${name}`} onClick={() => attempt(call('DELETE /keys/:id', { id }))}>
      Revoke
    </button>
  );
}

/** For a key or an invite that is held after a backup was restored. */
export function LetBackIn({ name, id, of }: Props & { readonly of: 'keys' | 'invites' }): JSX.Element {
  return (
    <button
      class="primary"
      data-held
      aria-label={`Let back in: ${name}`}
      onClick={() => attempt(call(`POST /${of}/:id/admit`, { id }))}
    >
      Let back in
    </button>
  );
}
