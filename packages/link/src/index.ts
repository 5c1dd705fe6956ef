export type { Clock } from './clock.ts';
export { openLinks, type LinkOptions, type Links, type Login, type Meeting } from './links.ts';
export { openMqtt } from './open.ts';
export type { BrokerPlan } from './embedded.ts';
