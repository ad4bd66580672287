import type { IncomingMessage } from 'node:http';
import type { Settings } from '@throwdown/settings';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

export type Trust = (address: string, hop: number) => boolean;

/** Which proxies' X-Forwarded-For is believed. Loopback always is: the portal's server side calls from there. */
export function trustedProxies({ TRUST_PROXY }: Settings): Trust {
  return proxyAddress.compile(['loopback', ...(TRUST_PROXY?.split(/ *, */) ?? [])]);
}

/** Where a request comes from, for limits. One household has a whole IPv6 /64, so that counts as one address. */
export function addressOf(request: IncomingMessage, trust: Trust): string {
  // A socket that has already closed has no address.
  const address = (proxyAddress(request, trust) as string | undefined) ?? '';
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString();
}
