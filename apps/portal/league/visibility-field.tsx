'use client';

import { type ReactNode, useState } from 'react';
import type { LeagueVisibility } from '@/generated/graphql';
import { Options } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';

const OPTIONS = [
  { value: 'PUBLIC', label: 'Public', hint: 'Listed on this site. Anyone can follow it.' },
  { value: 'UNLISTED', label: 'Unlisted', hint: 'Anyone with its address can follow it.' },
  { value: 'PRIVATE', label: 'Private', hint: 'Only its players and organizers see it.' },
] as const;

export function VisibilityField({ initial }: { initial: LeagueVisibility }): ReactNode {
  const [value, setValue] = useState(initial);
  return (
    <Options name="visibility" label="Who can see it" options={OPTIONS} value={value} onChange={setValue} />
  );
}

export const visibilityOf = (values: Values): LeagueVisibility =>
  values.text('visibility') as LeagueVisibility;
