/** What `tablelit/mqtt` has of this package. Whatever is here must keep working. */
export { connectBroker } from './broker/client.ts';
export { startBroker, type Admission, type Admit, type BrokerOptions, type EmbeddedBroker } from './broker/embedded.ts';
export type { BrokerAddress, Bus, BusStatus, Connect, Delivery, Will } from './bus.ts';
export {
  publishTopics,
  type TopicOptions,
  type Topics,
  type TopicSettings,
  type Translator,
} from './topics/publish.ts';
