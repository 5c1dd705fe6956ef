import type { GameModule } from '@tablelit/protocol';
import { catanModule } from './catan.ts';
import { ludoModule } from './ludo.ts';
import { molkkyModule } from './molkky.ts';

export { catanBoardSchema } from './catan.ts';

export const ourGames: readonly GameModule[] = [ludoModule, catanModule, molkkyModule];
