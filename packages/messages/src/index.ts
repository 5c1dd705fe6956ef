export * from './english.ts';
export * from './phrase.ts';
