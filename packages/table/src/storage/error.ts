import type { Phrase, Values } from '@tablelit/core';
import { say, type Key } from '@tablelit/messages';

/** The database cannot do what was asked. The message says why, in words for its owner. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly code: 'disk-full' | 'in-use' | 'newer' | 'damaged' | 'unavailable';
  /** The message's key and values, unless only the command line can meet it. */
  readonly phrase: Phrase | undefined;

  constructor(code: StorageError['code'], message: string, options?: ErrorOptions & { phrase?: Phrase }) {
    super(message, options);
    this.code = code;
    this.phrase = options?.phrase;
  }
}

/** As with `fail`, the code is the key's second part. */
export function storageError(key: Key, values?: Values, cause?: unknown): StorageError {
  const { message, ...phrase } = say(key, values);
  return new StorageError(key.split('.')[1] as StorageError['code'], message, { cause, phrase });
}

export function isStorageError(error: unknown, code: StorageError['code']): boolean {
  return error instanceof StorageError && error.code === code;
}
