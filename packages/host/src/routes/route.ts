import type { AnswerOf, Caller, RequestOf, Route } from '@tablelit/protocol';

export interface Handler<R extends Route> {
  /** A route is the host's alone, unless it is for anyone. */
  readonly forAnyone?: true;
  /** It counts toward a key's limit of commands. */
  readonly isCommand?: true;
  /** It makes something new. */
  readonly creates?: true;
  /** The request is as it came. The table checks the bodies that it is passed, and the handler checks the rest. */
  handle(request: RequestOf<R>, caller: Caller): AnswerOf<R> | Promise<AnswerOf<R>>;
}

export type Handlers<Routes extends Route = Route> = { readonly [R in Routes]: Handler<R> };

/** The routes whose paths begin in one way. */
export type Under<Path extends string> = Extract<Route, `${string} /${Path}${string}`>;
