import { isIP } from 'node:net';
import { ok, refuse, type Result } from '@throwdown/kernel';
import type { Settings } from '@throwdown/settings';
import ipaddr from 'ipaddr.js';

export type Policy = Pick<Settings, 'ALLOW_PRIVATE_URLS'>;

const MAX_URL_LENGTH = 2000;
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

/** Whether an IP address is on the internet at large: not this machine, its network, or any range set aside. */
export function isPublicAddress(text: string): boolean {
  if (isIP(text) === 0 || !ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast';
  // A host with only IPv6 reaches every IPv4 address this way, so the address inside decides.
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
  return address.match(GLOBAL_UNICAST) && address.range() === 'unicast';
}

/**
 * Checks a URL that a user gave, as far as its text tells. Where a host name leads can change at any time, so that is
 * checked on each connection.
 */
export function readUrl(policy: Policy, text: string, field: string): Result<URL> {
  const invalid = (message: string): Result<URL> => refuse('INVALID_URL', message, field);
  const anywhere = policy.ALLOW_PRIVATE_URLS === 'on';
  if (!URL.canParse(text)) return invalid('That is not a URL.');
  const url = new URL(text);
  if (url.href.length > MAX_URL_LENGTH)
    return invalid(`A URL can have ${MAX_URL_LENGTH} characters at most.`);
  if (url.protocol !== 'https:' && !(anywhere && url.protocol === 'http:'))
    return invalid(`The URL must begin with ${anywhere ? 'http:// or ' : ''}https://.`);
  if (url.username || url.password) return invalid('The URL must not hold a user name or a password.');
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (!anywhere && isIP(host) !== 0 && !isPublicAddress(host)) return invalid(notPublic(host));
  return ok(url);
}

export function notPublic(host: string): string {
  return `${host} is not on the public internet. Whoever runs the site can allow that with ALLOW_PRIVATE_URLS=on.`;
}
