export interface Finding {
  readonly check: string;
  /** A note matters only to some builds. */
  readonly status: 'ok' | 'note' | 'fault';
  readonly message: string;
  readonly fix?: string;
}

export function ok(check: string, message: string): Finding {
  return { check, status: 'ok', message };
}

export function note(check: string, message: string, fix?: string): Finding {
  return { check, status: 'note', message, fix };
}

export function fault(check: string, message: string, fix: string): Finding {
  return { check, status: 'fault', message, fix };
}
