export { preparePi } from './board.ts';
