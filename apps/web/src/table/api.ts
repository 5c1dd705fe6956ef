/** The page's requests, typed by the protocol. Only this file and socket.ts know what carries them. */
import type { AnswerOf, Refused, RequestOf, Route, ScreenCode } from '@tablelit/protocol';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../shell/say.ts';
import { currentKey, socket } from './socket.ts';

export type ListedKey = AnswerOf<'GET /keys'>[number];

export const AWAY = 'The table did not answer. Check that it is running, and that you are on its network.';

async function send(route: Route, request: object, signal?: AbortSignal): Promise<Response> {
  const { query = {}, body, ...params } = request as { query?: object; body?: object } & Record<string, string>;
  const [method, pattern = ''] = route.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const fields = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const response = await fetch(`/api${path}${fields.length > 0 ? '?' : ''}${String(new URLSearchParams(fields))}`, {
    method,
    headers: { authorization: `Bearer ${currentKey() ?? ''}`, ...(body && { 'content-type': 'application/json' }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch(() => Promise.reject(new Error(AWAY)));
  if (response.ok) return response;
  const refused = (await response.json()) as Refused;
  throw new Error(say(refused), { cause: refused.details });
}

/** Throws an error whose message is the table's own sentence, and whose cause is the refusal's details. */
export async function call<R extends Route>(
  route: R,
  request: RequestOf<R>,
  signal?: AbortSignal,
): Promise<AnswerOf<R>> {
  const response = await send(route, request, signal);
  return (response.status === 204 ? undefined : await response.json()) as AnswerOf<R>;
}

export async function callForFile<R extends Route>(route: R, request: RequestOf<R>): Promise<Blob> {
  return (await send(route, request)).blob();
}

/** This is the one request that needs no key. It gives nothing while the table is away. */
export function askForCode(): Promise<ScreenCode | undefined> {
  return fetch('/screen-code', { method: 'POST' })
    .then((response) => (response.ok ? (response.json() as Promise<ScreenCode>) : undefined))
    .catch(() => undefined);
}

/** One of the table's lists, fetched again when the table says that it changed. Of games, it has the recent ones. */
export function useList<Name extends 'games' | 'saves' | 'keys' | 'people' | 'damage'>(
  name: Name,
  query: RequestOf<'GET /games'>['query'] = name === 'games' ? { recent: 80 } : {},
): AnswerOf<`GET /${Name}`> | undefined {
  const [items, setItems] = useState<unknown>();
  useEffect(() => {
    let latest = 0;
    const load = () => {
      const mine = ++latest;
      // The page already says when the table is away, and loads again once it is back.
      call(`GET /${name}` as 'GET /games', { query }).then(
        (list) => mine === latest && setItems(list),
        () => undefined,
      );
    };
    const onChange = (changed: string) => changed === (name === 'damage' ? 'games' : name) && load();
    socket.on('changed', onChange).on('welcome', load);
    load();
    return () => void socket.off('changed', onChange).off('welcome', load);
  }, [name, JSON.stringify(query)]);
  return items as AnswerOf<`GET /${Name}`> | undefined;
}
