'use client';

import type { ReactNode } from 'react';
import { Select } from './fields';
import { useHydrated } from '../time';

function ZoneOptions({ chosen }: { chosen: string }): ReactNode {
  // The server's list of zones may not be the browser's.
  const known = useHydrated() ? Intl.supportedValuesOf('timeZone') : [];
  return [...new Set([chosen, 'UTC', ...known])].sort().map((zone) => (
    <option key={zone} value={zone}>
      {zone.replaceAll('_', ' ')}
    </option>
  ));
}

/** Fills `timeZone`. It starts at `value`, or else at the visitor's own zone. */
export function TimeZoneField({ value, hint }: { value?: string; hint?: ReactNode }): ReactNode {
  const hydrated = useHydrated();
  const chosen = value ?? (hydrated ? Intl.DateTimeFormat().resolvedOptions().timeZone : 'UTC');
  return (
    <Select key={chosen} name="timeZone" label="Time zone" hint={hint} defaultValue={chosen}>
      <ZoneOptions chosen={chosen} />
    </Select>
  );
}

/** Fills `timeZone` with the zone of a person's mail and pushes, or leaves it empty for each league's own. */
export function OwnZoneField({ value }: { value: string | null }): ReactNode {
  return (
    <Select key={value} name="timeZone" label="Write times in" defaultValue={value ?? ''}>
      <option value="">Each league’s time zone</option>
      <ZoneOptions chosen={value ?? 'UTC'} />
    </Select>
  );
}
