'use client';

import type { ReactNode } from 'react';
import { Field } from './fields';
import type { Values } from './form';

function wallTime(instant: string | number): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** A date and time in the visitor's own zone. For dialogs, which the server does not render. */
export function MomentField(props: {
  name: string;
  label: string;
  value?: string | number | null;
  optional?: boolean;
}): ReactNode {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
  return (
    <Field
      name={props.name}
      label={props.label}
      hint={`In your time zone, ${zone}.`}
      type="datetime-local"
      max="9999-12-31T23:59"
      defaultValue={props.value ? wallTime(props.value) : undefined}
      required={!props.optional}
    />
  );
}

/** The instant in a MomentField that is filled in. */
export function momentOf(values: Values, name: string): string {
  return new Date(values.text(name)).toISOString();
}
