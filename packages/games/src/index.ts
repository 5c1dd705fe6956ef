import { createCatanControls, ludoControls, molkkyControls } from '@tablelit/controls';
import { catan, ludo, molkky } from '@tablelit/core';
import type { GameModule } from '@tablelit/protocol';

export const ourGames: readonly GameModule[] = [
  { game: ludo, title: 'Ludo', controls: ludoControls },
  { game: catan, title: 'Catan', controls: createCatanControls() },
  { game: molkky, title: 'Mölkky', controls: molkkyControls },
];
