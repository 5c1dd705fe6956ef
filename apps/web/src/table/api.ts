/** The page's requests, typed by the protocol. */
import { phrase } from '@tablelit/messages';
import type { AnswerOf, Refused, RequestOf, Route } from '@tablelit/protocol';
import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../shell/problem.ts';
import { events, line } from './line.ts';

export type ListedKey = AnswerOf<'GET /keys'>[number];

async function send(route: Route, request: object, signal?: AbortSignal): Promise<Response> {
  const { query = {}, body, ...params } = request as { query?: object; body?: object } & Record<string, string>;
  const fields = Object.entries(query).flatMap(([name, value]) =>
    (value ?? '') === '' ? [] : [[name, String(value)] as const],
  );
  const sent = { params, query: Object.fromEntries(fields), body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await line
    .fetch(route, sent, signal)
    .catch(() => Promise.reject(new Problem(phrase('common.no-answer'))));
  if (response.ok) return response;
  throw new Problem((await response.json()) as Refused);
}

/** Throws a `Problem` whose text is the table's refusal. */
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

/** One of the table's lists, fetched again when the table says that it changed. Of games, it has the recent ones. */
export function useList<Name extends 'games' | 'saves' | 'keys' | 'people' | 'damage/notices' | 'tournaments'>(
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
    const onChange = (changed: string) => changed === (name === 'damage/notices' ? 'games' : name) && load();
    events.on('changed', onChange).on('welcome', load);
    load();
    return () => void events.off('changed', onChange).off('welcome', load);
  }, [name, JSON.stringify(query)]);
  return items as AnswerOf<`GET /${Name}`> | undefined;
}

/** crypto.randomUUID needs a secure context, which a table on a home network is not. */
export function commandId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
