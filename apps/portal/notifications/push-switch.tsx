'use client';

import { useState, type ReactNode } from 'react';
import type { UserError } from '@/api/operation';
import { errorOf } from '@/api/use-mutation';
import { ErrorList } from '@/ui/forms/form';
import { useHydrated } from '@/ui/time';
import { findObstacle, turnPushOff, turnPushOn, type Obstacle } from './push-device';
import { useStored } from './stored';

const OBSTACLES: Record<Obstacle, string> = {
  'no-https':
    'Push needs HTTPS, which whoever runs this site has not set up. Keep any page of the site open, and it will tell you.',
  'not-installed':
    'On an iPhone or iPad, tap Share, then Add to Home Screen. Open Throwdown from there, sign in, and turn push on.',
  unsupported: 'This browser has no push. Keep any page of the site open, and it will tell you.',
  blocked:
    'This browser blocks the site’s notifications. Allow them in its settings for the site, then reload.',
};

const NO_SERVICE: UserError = {
  code: 'NO_PUSH_SERVICE',
  message:
    'This browser could not reach its push service. Some have it turned off, and private windows have none.',
};

/** Turns push on or off for this browser, or says what stands in the way. Its children go beside the button. */
export function PushSwitch({ accountId, children }: { accountId: string; children?: ReactNode }): ReactNode {
  const on = useStored('push-account') === accountId;
  const [pending, setPending] = useState(false);
  const [errors, setErrors] = useState<UserError[]>([]);
  if (!useHydrated()) return null;
  const obstacle = findObstacle();

  async function change(): Promise<void> {
    setPending(true);
    setErrors([]);
    try {
      await (on ? turnPushOff() : turnPushOn(accountId));
    } catch (error) {
      setErrors([error instanceof DOMException ? NO_SERVICE : errorOf(error)]);
    }
    setPending(false);
  }

  return (
    <div className="stack-s">
      <p className="small" role="status">
        {obstacle
          ? OBSTACLES[obstacle]
          : on
            ? 'Push is on for this device, while you are signed in.'
            : 'Push tells you on this device, even with the site closed.'}
      </p>
      <div className="row">
        {!obstacle && (
          <button
            type="button"
            className={on ? 'button quiet small' : 'button small'}
            aria-disabled={pending}
            onClick={() => pending || void change()}
          >
            {on ? 'Turn push off' : 'Turn push on'}
          </button>
        )}
        {children}
      </div>
      <ErrorList errors={errors} />
    </div>
  );
}
