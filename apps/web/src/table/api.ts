import type { Access, GameSummary, SaveSummary } from '@tablelit/core';
import { useEffect, useState } from 'preact/hooks';
import { currentKey } from './key.ts';
import { socket, type Refused } from './socket.ts';

export type IssuedKey = Access & {
  readonly id: string;
  readonly createdAt: string;
  readonly online: boolean;
  readonly held?: true;
};

interface Lists {
  readonly games: readonly GameSummary[];
  readonly saves: readonly SaveSummary[];
  readonly keys: readonly IssuedKey[];
  readonly damage: readonly string[];
}

export const AWAY = 'The table did not answer. Check that it is running, and that you are on its network.';

/** Throws an error whose message is the table's own sentence, and whose cause is the refusal's details. */
export async function request(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: { authorization: `Bearer ${currentKey() ?? ''}`, ...(body && { 'content-type': 'application/json' }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch(() => Promise.reject(new Error(AWAY)));
  if (response.ok) return response;
  const { message, details } = (await response.json()) as Refused;
  throw new Error(message, { cause: details });
}

export async function api<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return (await (await request(method, path, body)).json()) as Answer;
}

/** One of the table's lists, fetched again when the table says that it changed. Of games, it has the recent ones. */
export function useList<Name extends keyof Lists>(
  name: Name,
  query: string = name === 'games' ? '?recent=80' : '',
): Lists[Name] | undefined {
  const [items, setItems] = useState<Lists[Name]>();
  useEffect(() => {
    let latest = 0;
    const load = () => {
      const mine = ++latest;
      // The page already says when the table is away, and loads again once it is back.
      api<Lists[Name]>('GET', `/${name}${query}`).then(
        (list) => mine === latest && setItems(list),
        () => undefined,
      );
    };
    const onChange = (changed: string) => changed === (name === 'damage' ? 'games' : name) && load();
    socket.on('changed', onChange).on('welcome', load);
    load();
    return () => void socket.off('changed', onChange).off('welcome', load);
  }, [name, query]);
  return items;
}
