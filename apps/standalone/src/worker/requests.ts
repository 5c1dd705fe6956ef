/** Answers the page's requests as a server would, so that the pages cannot tell the two apart. */
import { failureOf, toRefused, type Host } from '@tablelit/host';
import { asJsonList, parseJson } from '@tablelit/host/json';
import type { Caller, RequestOf, Route } from '@tablelit/protocol';
import { failureOf as explainStorage } from '@tablelit/table';
import { StorageError } from '@tablelit/table/storage';
import type { SentRequest } from '@tablelit/web';
import type { WorkerCalls } from '../calls.ts';

async function readBody(route: Route, body: SentRequest['body']): Promise<unknown> {
  if (!(body instanceof Blob)) return body === undefined ? undefined : JSON.parse(body);
  const bytes = new Uint8Array(await body.arrayBuffer());
  return route === 'POST /backup' ? bytes : parseJson(bytes);
}

async function collect(parts: AsyncIterable<BlobPart>): Promise<Blob> {
  const all: BlobPart[] = [];
  for await (const part of parts) all.push(part);
  return new Blob(all);
}

async function writeBody(route: Route, answer: unknown): Promise<Blob | string | undefined> {
  if (route === 'GET /backup') return collect(answer as AsyncIterable<BlobPart>);
  if (route === 'GET /history/export') return collect(asJsonList(answer as AsyncIterable<object>));
  return JSON.stringify(answer);
}

export async function answerRequest(
  host: Host,
  caller: Caller,
  route: Route,
  { params, query, body }: SentRequest,
): ReturnType<WorkerCalls['request']> {
  try {
    const request = { ...params, query, body: await readBody(route, body) } as unknown as RequestOf<Route>;
    return { ok: true, body: await writeBody(route, await host.request(caller, route, request)) };
  } catch (error) {
    const failure = error instanceof StorageError ? explainStorage(error) : failureOf(error);
    return { ok: false, body: JSON.stringify(toRefused(failure)) };
  }
}
