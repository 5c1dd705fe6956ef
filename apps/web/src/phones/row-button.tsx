import type { JSX } from 'preact';
import { attempt } from '../shell/toast.tsx';
import { request } from '../table/api.ts';

interface Props {
  /** Whose key or invite it is. */
  readonly name: string;
  readonly path: string;
}

export function RevokeButton({ name, path }: Props): JSX.Element {
  return (
    <button aria-label={`Revoke ${name}`} onClick={() => attempt(request('DELETE', path))}>
      Revoke
    </button>
  );
}

/** For a key or an invite that is held after a backup was restored. */
export function LetBackIn({ name, path }: Props): JSX.Element {
  return (
    <button
      class="primary"
      data-held
      aria-label={`Let back in: ${name}`}
      onClick={() => attempt(request('POST', `${path}/admit`))}
    >
      Let back in
    </button>
  );
}
