/** Serves another program's topics for one game, through a pure translator that knows that game. */
import type { NewGame, Play, Snapshot } from '@tablelit/protocol';
import type { Connect } from '../bus.ts';
import type { ActionListener } from './board.ts';
import { serveRequests, type Handler } from './commands.ts';
import { openOutbox } from './outbox.ts';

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

interface Translation {
  readonly hear: ActionListener;
  close(): Promise<void>;
}

interface Parts {
  readonly table: Play;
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
    const request = translator.obey(body);
    if ('refusal' in request) return { error: request.refusal };
    const started = await table.create(request.start);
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
