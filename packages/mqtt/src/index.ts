export type { Admission, Admit } from './broker/access.ts';
export { connectBroker } from './broker/connect.ts';
export { startBroker, type BrokerOptions, type EmbeddedBroker } from './broker/embedded.ts';
export type { BrokerAddress, Bus, BusStatus, Connect, Delivery, Will } from './bus.ts';
export { publishTopics, type TopicOptions, type Topics } from './topics/publish.ts';
export { topicSettings, type TopicSettings } from './topics/settings.ts';
export type { Translator } from './topics/translator.ts';
export { isBrokerUrl, parseBrokerUrl } from './broker/address.ts';
export { createListeners } from './listeners.ts';
