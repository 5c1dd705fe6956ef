/** `tablelit`: the engines, and what a game module's author needs beside them. */
export * from '@tablelit/core';
export type { Access } from './access.ts';
export type { Controls, Layout } from './controls.ts';
export type { Career, GameSummary, History, Leaderboard, PastGame, PastGames } from './history.ts';
export type { Preview, SaveSummary } from './history.ts';
export type { LinkSeats, LinkStatus } from './links.ts';
export type { GameDevice, GameModule, GameScreens, MakeScreens, ScreensKit } from './module.ts';
export type { Person } from './people.ts';
export { playerName } from './player-name.ts';
export { defaultSettings } from './snapshot.ts';
export type { NewTournament, Tournament, TournamentChange } from './tournaments.ts';
export type { Change, Command, NewGame, Player, Settings, Snapshot } from './snapshot.ts';
