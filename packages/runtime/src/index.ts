export * from './bytes.ts';
export * from './channel.ts';
export * from './connections.ts';
export * from './log.ts';
export * from './problem.ts';
export * from './slices.ts';
export * from './timers.ts';
