/** `tablelit/mqtt`. Whatever is here must keep working. */
export {
  connectBroker,
  publishTopics,
  startBroker,
  type Admission,
  type Admit,
  type BrokerAddress,
  type BrokerOptions,
  type Bus,
  type BusStatus,
  type Connect,
  type Delivery,
  type EmbeddedBroker,
  type TopicOptions,
  type Topics,
  type TopicSettings,
  type Translator,
  type Will,
} from '@tablelit/mqtt';
export { openLinks, type LinkOptions, type Links, type Login, type Meeting } from './links.ts';
export type { Clock } from './messages.ts';
