/** The line to the board, which is slow and has few sockets, and so gets one request at a time. */
import type { Ask, PageRequests, RefusalCode } from '@tablelit/chip/client';
import { fieldsOf } from '@tablelit/controls';
import { phrase, type Key } from '@tablelit/messages';
import { randomId } from '@tablelit/runtime';
import { createStore, Problem, stored, type Store } from '@tablelit/web/parts';
import pLimit from 'p-limit';

type Code = RefusalCode | 'no-answer' | 'restarting' | 'busy' | 'too-large' | 'bad-image' | 'other-board';

const REASONS: Readonly<Record<Code, Key>> = {
  'no-answer': 'chip.refused.no-answer',
  restarting: 'chip.refused.restarting',
  busy: 'chip.refused.busy',
  'too-large': 'chip.refused.too-large',
  'bad-request': 'chip.refused.bad-request',
  'not-allowed': 'chip.refused.not-allowed',
  'no-such-game': 'chip.refused.no-such-game',
  hosted: 'chip.refused.hosted',
  'rules-do-not-fit': 'chip.refused.rules-do-not-fit',
  storage: 'chip.refused.storage',
  'bad-setting': 'chip.refused.bad-setting',
  'bad-game': 'chip.refused.bad-game',
  'bad-network': 'chip.refused.bad-network',
  'bad-broker': 'chip.refused.bad-broker',
  'bad-image': 'chip.refused.bad-image',
  'other-board': 'chip.refused.other-board',
};

const ANSWER_MS = 8000;
/** The board writes a whole record or image to flash before it answers. */
const LOAD_MS = 60_000;
const UPLOAD_MS = 300_000;

export const isLost: Store<boolean> = createStore(false);

export class Refused extends Problem {
  readonly code: Code;

  constructor(code: Code) {
    super(phrase(REASONS[code]));
    this.code = code;
  }
}

export function isRefused(error: unknown, ...codes: readonly Code[]): boolean {
  return error instanceof Refused && codes.includes(error.code);
}

function makeKey(): string {
  const made = randomId(16);
  stored(() => sessionStorage.setItem('key', made));
  return made;
}

const key = stored(() => sessionStorage.getItem('key')) ?? makeKey();
const inTurn = pLimit(1);

/** Only XMLHttpRequest tells how much has been sent. */
function post(path: string, body: string | Blob, timeout: number, onSent?: (part: number) => void): Promise<object> {
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { timeout, responseType: 'json' });
    request.open('POST', path);
    request.setRequestHeader('X-Key', key);
    if (onSent) request.upload.onprogress = ({ loaded, total }) => onSent(loaded / total);
    request.onloadend = () => {
      // Off the board's network, something else may answer at its address.
      const answer = request.response as object | null;
      isLost.set(answer === null);
      const code = answer ? String(fieldsOf(answer).code) : 'no-answer';
      if (answer && request.status === 200) resolve(answer);
      else reject(new Refused(Object.hasOwn(REASONS, code) ? (code as Code) : 'bad-request'));
    };
    request.send(body);
  });
}

export const ask: Ask<PageRequests> = (type, fields) =>
  inTurn(() => post('/api', JSON.stringify({ type, ...fields }), type === 'load' ? LOAD_MS : ANSWER_MS));

export async function upload(image: Blob, onSent: (part: number) => void): Promise<void> {
  await inTurn(() => post('/firmware', image, UPLOAD_MS, onSent));
}
