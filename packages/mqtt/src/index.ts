export type { Admission, Admit } from './broker/access.ts';
export { isBrokerUrl, parseBrokerUrl } from './broker/address.ts';
export { connectBroker } from './broker/client.ts';
export { startBroker, type BrokerOptions, type EmbeddedBroker } from './broker/embedded.ts';
export type { BrokerAddress, Bus, BusStatus, Connect, Delivery, Will } from './bus.ts';
export { publishTopics, topicSettings, type TopicOptions, type Topics, type TopicSettings } from './topics/publish.ts';
export type { Translator } from './topics/translator.ts';
