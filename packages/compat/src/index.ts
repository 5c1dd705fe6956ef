export { connectedMolkky } from './connected-molkky.ts';
export { embeddedLudo } from './embedded-ludo.ts';
export { readEmbeddedLudoSave } from './embedded-ludo-save.ts';
export { describeKeyFault, respeller, stepwiseRespeller } from './respell.ts';
export { plainName } from './spelling.ts';
