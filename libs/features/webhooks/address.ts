import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { readUrl } from '@throwdown/outbound';
import type { Settings } from '@throwdown/settings';

const SERVICES = [
  {
    kind: 'SLACK',
    name: 'Slack',
    host: /(^|\.)slack(-gov)?\.com\.?$/,
    address: /^hooks\.slack(-gov)?\.com\/services\/\w+\/\w+\/\w+$/,
    start: 'https://hooks.slack.com/services/',
  },
  {
    kind: 'DISCORD',
    name: 'Discord',
    host: /(^|\.)discord(app)?\.(com|gg)\.?$/,
    address: /^((ptb|canary)\.)?discord(app)?\.com\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+$/,
    start: 'https://discord.com/api/webhooks/',
  },
] as const;

export interface Address {
  readonly kind: Schema.WebhookKind;
  readonly address: string;
  /** What to call it, if the organizer does not say. */
  readonly name: string;
}

/**
 * Checks an address, and tells its kind if that is not given. Posts are escaped for the service itself, so one that
 * only imitates it is refused, unless the operator allows any URL.
 */
export function readAddress(
  policy: Pick<Settings, 'ALLOW_PRIVATE_URLS'>,
  typed: string,
  asked?: Schema.WebhookKind | null,
): Result<Address> {
  const url = readUrl(policy, typed.trim(), 'address');
  if (!url.ok) return url;
  url.value.hash = '';
  const { href: address, host, hostname, pathname } = url.value;
  const invalid = (message: string): Result<Address> => refuse('INVALID_URL', message, 'address');

  const hosting = SERVICES.find((each) => each.host.test(hostname));
  if (hosting && asked && asked !== hosting.kind)
    return invalid(`That address is at ${hosting.name}. Add it as a ${hosting.name} channel.`);
  const service = hosting ?? SERVICES.find(({ kind }) => kind === asked);
  if (!service) return ok({ kind: 'SIGNED', address, name: host.slice(0, 80) });
  if (service.address.test(host + pathname) || (!hosting && policy.ALLOW_PRIVATE_URLS === 'on'))
    return ok({ kind: service.kind, address, name: service.name });
  return invalid(`That is not a whole ${service.name} webhook address. One begins with ${service.start}`);
}
