export * from './english.ts';
export * from './issue.ts';
export * from './phrase.ts';
