/** The database cannot do what was asked. The message says why, in words for its owner. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly code: 'disk-full' | 'in-use' | 'newer' | 'damaged' | 'unavailable';

  constructor(code: StorageError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const MESSAGES = {
  'disk-full': () => 'The disk is full or failing, so this was not saved. Free some space, and try again.',
  'in-use': (file: string) => `${file} is in use by another process. Stop that one, or choose another data folder.`,
  newer: (file: string) =>
    `${file} was written by a newer Tablelit, and was left as it is. Update Tablelit to open it.`,
  damaged: (file: string) =>
    `${file} is damaged or is no Tablelit database, and was left as it is. ` +
    'Put a backup in its place with "tablelit restore FILE", or move it away to start afresh.',
};

export function refusal(code: keyof typeof MESSAGES, file: string, cause?: unknown): StorageError {
  return new StorageError(code, MESSAGES[code](file), { cause });
}

export function isStorageError(error: unknown, code: StorageError['code']): boolean {
  return error instanceof StorageError && error.code === code;
}

export function explain(error: unknown, file: string): unknown {
  if (error instanceof StorageError || error instanceof TypeError || !(error instanceof Error)) return error;
  const code = 'code' in error ? String(error.code) : '';
  if (/^(SQLITE_(FULL|IOERR_(WRITE|SHMSIZE))|ENOSPC|EDQUOT|EFBIG)/.test(code)) return refusal('disk-full', file, error);
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return refusal('in-use', file, error);
  if (/^SQLITE_(CORRUPT|NOTADB|IOERR_(READ|CORRUPTFS))/.test(code)) return refusal('damaged', file, error);
  const message = `${file} cannot be used (${error.message}). Check its folder and its permissions.`;
  return new StorageError('unavailable', message, { cause: error });
}

export function explained<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explain(error, file);
  }
}

/** For what is worth trying, and can be done without. Returns whether the disk let it happen. */
export function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (explain(error, '') instanceof StorageError) return false;
    throw error;
  }
}
