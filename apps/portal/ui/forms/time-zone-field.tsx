'use client';

import type { ReactNode } from 'react';
import { Select } from './fields';
import { useHydrated } from '../time';

/** Fills `timeZone`. It starts at `value`, or else at the visitor's own zone. */
export function TimeZoneField({ value, hint }: { value?: string; hint?: ReactNode }): ReactNode {
  const hydrated = useHydrated();
  const chosen = value ?? (hydrated ? Intl.DateTimeFormat().resolvedOptions().timeZone : 'UTC');
  // The server's list of zones may not be the browser's.
  const zones = new Set([chosen, 'UTC', ...(hydrated ? Intl.supportedValuesOf('timeZone') : [])]);
  return (
    <Select key={chosen} name="timeZone" label="Time zone" hint={hint} defaultValue={chosen}>
      {[...zones].sort().map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll('_', ' ')}
        </option>
      ))}
    </Select>
  );
}
