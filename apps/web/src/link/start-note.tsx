import type { LinkStatus } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useList } from '../table/api.ts';
import { startWords } from './words.ts';

/** A guest cannot choose whose hands its invite reaches, so its set-up form says whom it will play. */
export function StartNote({ share }: { readonly share: NonNullable<LinkStatus['host']> }): JSX.Element {
  const people = useList('people')?.filter(({ id }) => share.known.includes(id));
  return <div class="advice">{people && <p>{startWords(share, people)}</p>}</div>;
}
