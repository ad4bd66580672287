'use client';

import { useState, type ReactNode } from 'react';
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
  onChange?(instant: number): void;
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
      onChange={({ target }) => props.onChange?.(new Date(target.value).getTime())}
    />
  );
}

/** `opensAt` and `closesAt`. Until the end is set by hand, it keeps the window as long as it was. */
export function WindowFields({
  opensAt,
  closesAt,
}: {
  opensAt: string | null;
  closesAt: string | null;
}): ReactNode {
  const [end, setEnd] = useState(closesAt && Date.parse(closesAt));
  const [byHand, setByHand] = useState(false);
  function follow(opening: number): void {
    if (!byHand && opening && opensAt && closesAt)
      setEnd(opening + Date.parse(closesAt) - Date.parse(opensAt));
  }
  return (
    <>
      <MomentField name="opensAt" label="Opens" value={opensAt} onChange={follow} />
      <MomentField
        key={end}
        name="closesAt"
        label="Closes (optional)"
        value={end}
        onChange={() => setByHand(true)}
        optional
      />
    </>
  );
}

/** The instant in a MomentField that is filled in. */
export function momentOf(values: Values, name: string): string {
  return new Date(values.text(name)).toISOString();
}
