/** The MQTT topics of the original Ludo board, with its one command. */
import { fieldsOf } from '@tablelit/controls';
import type { NewGame } from '@tablelit/protocol';
import { readPosition } from './embedded-ludo-save.ts';
import { embeddedLudoTopics } from './embedded-ludo-topics.ts';

function obey(body: unknown): { readonly start: NewGame } | { readonly refusal: string } {
  const { command, params } = fieldsOf(body);
  if (command !== 'loadGame') return { refusal: 'The only "command" is "loadGame".' };
  const position = readPosition(params);
  return 'refusal' in position
    ? { refusal: position.refusal.message }
    : { start: { game: 'ludo', ...position, onBoard: true } };
}

export const embeddedLudo = { ...embeddedLudoTopics, game: 'ludo', commands: 'cmnd/#', obey };
