/** Serves another program's topics for one game, through a pure translator that knows that game. */
import type { NewGame, Snapshot, Table } from '@tablelit/protocol';
import type { Connect } from '../bus.ts';
import type { ActionListener } from './board.ts';
import { openOutbox } from './outbox.ts';
import { serveRequests, type Handler } from './requests.ts';

interface Message {
  /** Under the prefix. */
  readonly topic: string;
  readonly body: object;
}

export interface Translator {
  readonly game: string;
  /** Unless the settings name another. */
  readonly prefix: string;
  /** Retained. The one for being offline is the will. */
  presence(isOnline: boolean, tableId: string): Message;
  /** What to publish after an action, from a spectator's snapshot. */
  announce(snapshot: Snapshot, statistics: () => unknown, tableId: string): readonly Message[];
  /** The filter for its commands, under the prefix. */
  readonly commands: string;
  obey(body: unknown): { readonly start: NewGame } | { readonly refusal: string };
}

export interface Translation {
  readonly hear: ActionListener;
  close(): Promise<void>;
}

interface Parts {
  readonly table: Table;
  readonly connect: Connect;
  readonly id: string;
  readonly prefix: string;
  /** Left out, it takes no commands. */
  readonly answer: ((body: object) => void) | undefined;
}

export function openTranslation(translator: Translator, { table, connect, id, prefix, answer }: Parts): Translation {
  const [online, offline] = [translator.presence(true, id), translator.presence(false, id)];
  const bus = connect({ topic: `${prefix}/${offline.topic}`, payload: JSON.stringify(offline.body) });
  const outbox = openOutbox(bus);
  outbox.retain(`${prefix}/${online.topic}`, online.body);

  const obey: Handler = async (body) => {
    const wish = translator.obey(body);
    if ('refusal' in wish) return { error: wish.refusal };
    const started = await table.create(wish.start);
    return started.ok ? { data: { gameId: started.id, revision: started.revision } } : { error: started.message };
  };
  const stopCommands = answer && bus.subscribe(`${prefix}/${translator.commands}`, serveRequests(obey, answer));

  return {
    hear(snapshot, statistics) {
      for (const { topic, body } of translator.announce(snapshot, statistics, id))
        outbox.send(`${prefix}/${topic}`, body);
    },
    close() {
      stopCommands?.();
      outbox.stop();
      return bus.close();
    },
  };
}
