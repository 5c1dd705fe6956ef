/** The page's line to its host. The pages do not know whether that is across a network or in a worker. */
import { Emitter } from '@socket.io/component-emitter';
import type { HostEvents, PageMessages, Refused, Route } from '@tablelit/protocol';
import type { ComponentType } from 'preact';

type Heard = HostEvents & { connect(): void };

/** What the host says. `connect` comes first, each time that the line opens. A line emits whatever it hears. */
export const events: Emitter<Heard, Record<string, (...values: unknown[]) => void>> = new Emitter();

export interface SentRequest {
  readonly params: Readonly<Record<string, string>>;
  readonly query: Readonly<Record<string, string>>;
  /** JSON, or a file. */
  readonly body: string | Blob | undefined;
}

export interface Line {
  /** The table is on this device, so there are no other screens, keys or links, and it is never out of reach. */
  readonly isLocal: boolean;
  isOpen(): boolean;
  /** While the line is closed, the message is dropped. */
  send<Event extends keyof PageMessages>(
    event: Event,
    message: PageMessages[Event],
    reply?: (refusal: Refused | null) => void,
  ): void;
  /** Resolves with `null` or the host's refusal, or with nothing if no answer came. */
  ask<Event extends keyof PageMessages>(
    event: Event,
    message: PageMessages[Event],
  ): Promise<Refused | null | undefined>;
  /** Rejects if no answer came. */
  fetch(route: Route, request: SentRequest, signal?: AbortSignal): Promise<Response>;

  /** What shows until the host has let the page in. */
  readonly Outside: ComponentType;
  /** It stands above every page. */
  readonly Banner: ComponentType;
  /** How to attach hardware, under the statuses of what is attached. */
  readonly Devices: ComponentType<{ readonly isEmpty: boolean }>;
  /** The top and the foot of the host's home page. */
  readonly HomeTop?: ComponentType;
  readonly HomeFoot?: ComponentType;
}

export let line: Line;

/** Call this once, before the first render. */
export function setLine(chosen: Line): void {
  line = chosen;
}
