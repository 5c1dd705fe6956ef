export { arrange, type Request } from './contest.ts';
export { runSeries, type Report, type Share, type Standing } from './series.ts';
export { MOST_ACTIONS } from './match.ts';
