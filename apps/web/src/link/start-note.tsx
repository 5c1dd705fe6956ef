import type { LinkShare } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useList } from '../table/api.ts';
import { startWords } from './words.ts';

/** A guest cannot choose whose hands its invite reaches, so its set-up form says whom it will play. */
export function StartNote({ share }: { readonly share: LinkShare }): JSX.Element {
  const people = useList('people');
  return <div class="advice">{people && <p>{startWords(share, people)}</p>}</div>;
}
