import type { ReactNode } from 'react';
import { TextArea } from '@/ui/forms/fields';

export function Reason({ hint, label = 'Reason' }: { hint: string; label?: string }): ReactNode {
  return <TextArea name="reason" label={label} hint={hint} rows={2} maxLength={500} required />;
}
