/** What the board takes as a network and as a broker, with a reason for what it would refuse. */
import type { PageRequests } from '@tablelit/chip/client';
import { phrase } from '@tablelit/messages';
import { Problem } from '@tablelit/web/parts';

type Network = NonNullable<PageRequests['join'][0]['network']>;
type Broker = NonNullable<PageRequests['useBroker'][0]['broker']>;

const bytesIn = (text: string) => new TextEncoder().encode(text).length;

function refuseHidden(...texts: readonly string[]): void {
  if (texts.some((text) => /\p{Cc}|\p{Cs}/u.test(text))) throw new Problem(phrase('chip.network.control'));
}

/** Spaces are kept, since they may be part of either. */
export function checkNetwork({ name, password }: Network): Network {
  refuseHidden(name, password);
  if (name === '') throw new Problem(phrase('chip.network.no-name'));
  if (bytesIn(name) > 32) throw new Problem(phrase('chip.network.long-name'));
  const isPhrase = bytesIn(password) >= 8 && bytesIn(password) <= 63;
  // Wi-Fi takes 64 hex digits as the key itself.
  if (!isPhrase && !/^([\da-f]{64})?$/i.test(password)) throw new Problem(phrase('chip.network.bad-password'));
  return { name, password };
}

export function checkBroker({ url: typed, user, password }: Broker): Broker {
  const url = typed.trim().toLowerCase();
  if (!/^mqtts?:\/\//.test(url)) throw new Problem(phrase('chip.broker.scheme'));
  if (url.includes('@')) throw new Problem(phrase('chip.broker.secret'));
  const [, address, port = '1'] = /^(\w+:\/\/[\w.-]{1,100}(?::(\w*))?)\/?$/.exec(url) ?? [];
  if (!address) throw new Problem(phrase('chip.broker.host'));
  if (!/^[1-9]\d*$/.test(port) || Number(port) > 65535) throw new Problem(phrase('chip.broker.port'));
  refuseHidden(user, password);
  if (bytesIn(user) > 64) throw new Problem(phrase('chip.broker.long-user'));
  if (bytesIn(password) > 128) throw new Problem(phrase('chip.broker.long-password'));
  return { url: address, user, password };
}
