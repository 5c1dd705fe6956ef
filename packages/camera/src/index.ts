export * from './public.ts';
export { shrink } from './picture.ts';
