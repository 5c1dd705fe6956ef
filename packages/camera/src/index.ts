export * from './public.ts';
export { shrink } from './shrink.ts';
