export { arrange, type Request } from './contest.ts';
export { runTournament, type Report, type Share, type Standing } from './tournament.ts';
export { MOST_ACTIONS } from './match.ts';
