import type { ReactNode } from 'react';
import { Checkbox } from '@/ui/forms/fields';

export function PublishTeamsField({ checked }: { checked?: boolean | null }): ReactNode {
  return (
    <Checkbox
      name="publishTeams"
      label="Publish alliances at the end"
      hint="The replay then shows every team, call and pledge. Messages stay private."
      defaultChecked={checked ?? false}
    />
  );
}
