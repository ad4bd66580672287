import type { ReactNode } from 'react';
import type { SignUpTermsFragment, SignUpTermsInput } from '@/generated/graphql';
import { Field } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { MomentField, momentOf } from '@/ui/forms/moment-field';

/** What TermsFields was set to. */
export function termsOf(values: Values): SignUpTermsInput {
  const moment = (name: string): string | null => (values.optional(name) ? momentOf(values, name) : null);
  return {
    cap: values.number('cap') ?? null,
    opensAt: moment('opensAt'),
    closesAt: moment('closesAt'),
    checkInOpensAt: moment('checkInOpensAt'),
  };
}

/** Only for what the server does not render, since its times are in the visitor's zone. */
export function TermsFields({ terms }: { terms?: SignUpTermsFragment }): ReactNode {
  return (
    <div className="options">
      <Field
        name="cap"
        label="Places"
        hint="Any more go on a waiting list."
        placeholder="No limit"
        type="number"
        min={2}
        defaultValue={terms?.cap ?? undefined}
      />
      <MomentField name="opensAt" label="Sign-up opens, if not at once" value={terms?.opensAt} optional />
      <MomentField
        name="closesAt"
        label="Sign-up closes, if before the draw"
        value={terms?.closesAt}
        optional
      />
      <MomentField
        name="checkInOpensAt"
        label="Check-in opens, if there is one"
        value={terms?.checkInOpensAt}
        optional
      />
    </div>
  );
}
