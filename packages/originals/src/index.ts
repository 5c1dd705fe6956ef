export { connectedMolkky } from './connected-molkky.ts';
export { embeddedLudo } from './embedded-ludo.ts';
export { readEmbeddedLudoSave } from './embedded-ludo-save.ts';
