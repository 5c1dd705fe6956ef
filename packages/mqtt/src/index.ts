export { isBrokerUrl, parseBrokerUrl } from './broker/address.ts';
export * from './public.ts';
export { topicSettings } from './topics/publish.ts';
