/** `tablelit/mqtt`. Whatever is here must keep working. */
export * from '@tablelit/mqtt/public';
export { openLinks, type LinkOptions, type Links, type Login, type Meeting } from './links.ts';
export type { Clock } from './messages.ts';
