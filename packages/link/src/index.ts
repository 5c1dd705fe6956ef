export { openLinks, type LinkOptions, type Links } from './links.ts';
export type { Clock } from './messages.ts';
export { openMqtt, type BrokerPlan } from './open.ts';
