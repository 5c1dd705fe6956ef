/** A line in which the name stands apart, so that a long one can be cut short without the words around it. */
import type { Values } from '@tablelit/core';
import type { Key } from '@tablelit/messages';
import { toChildArray, type JSX } from 'preact';
import { rich } from '../shell/say.ts';

/** The message has its name in `<bdi>`. */
export function Named({ message, values }: { readonly message: Key; readonly values: Values }): JSX.Element {
  const parts = toChildArray(rich(message, { bdi: (name) => <bdi>{name}</bdi> }, values));
  return <>{parts.map((part, index) => (typeof part === 'string' ? <span key={index}>{part}</span> : part))}</>;
}

/** The same line with no markup, to be spoken. */
export function sayNamed(message: Key, values: Values): string {
  return toChildArray(rich(message, { bdi: (name) => name }, values))
    .filter((part) => typeof part === 'string')
    .join('');
}
