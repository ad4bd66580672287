import type { Settings } from '@throwdown/settings';
import { type Finding, fine, together, warn } from './finding';

/** These have been read, so they are valid. What is left is what is allowed, but seldom meant. */
export function checkSettings(settings: Settings, differing: readonly string[]): Finding {
  const { PUBLIC_URL, HOST, SMTP_URL, RATE_LIMITS, ALLOW_PRIVATE_URLS, SIGN_UP } = settings;
  const warnings = [
    differing.length > 0 &&
      `The running site has another ${differing.join(', ')}, so these lines may not be true of it. Run this with its settings, or restart it with these.`,
    !PUBLIC_URL &&
      (SMTP_URL || ['0.0.0.0', '::'].includes(HOST)) &&
      'Links to the site may work only on this machine. Set PUBLIC_URL to the address that players use.',
    RATE_LIMITS === 'off' && 'Passwords can be guessed without limit. Unset RATE_LIMITS.',
    ALLOW_PRIVATE_URLS === 'on' &&
      SIGN_UP === 'open' &&
      'Anyone can sign up and have the site call its own network. Unset ALLOW_PRIVATE_URLS, or set SIGN_UP=invitation.',
  ];
  return together([fine('They are valid.'), ...warnings.flatMap((text) => (text ? warn(text) : []))]);
}
