'use client';

import { type ReactNode, useState } from 'react';
import { type AboutSiteQuery, AdministratorClaimMutation, SiteUpdateMutation } from '@/generated/graphql';
import { Field, Options, TextArea } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';

const FOUNDING = [
  { value: 'ANYONE', label: 'Anyone with an account' },
  {
    value: 'CHOSEN',
    label: 'Only those we choose',
    hint: 'Administrators, and whoever you allow under Accounts.',
  },
] as const;

export function SiteForm({ site }: AboutSiteQuery): ReactNode {
  const [founding, setFounding] = useState(site.founding);
  return (
    <Form
      mutation={SiteUpdateMutation}
      submit="Save"
      done="Saved."
      input={({ text }) => ({
        name: text('name'),
        contact: text('contact'),
        terms: text('terms'),
        privacy: text('privacy'),
        founding,
      })}
    >
      <Field name="name" label="Site name" defaultValue={site.name} maxLength={40} required />
      <Field
        name="contact"
        label="Contact"
        hint="An address or a link at which people can reach you. Anyone can read it."
        defaultValue={site.contact ?? ''}
      />
      <Options
        name="founding"
        label="Who may found leagues"
        options={FOUNDING}
        value={founding}
        onChange={setFounding}
      />
      <TextArea
        name="terms"
        label="Terms of use"
        hint="Plain text. It is shown under About, as is the next."
        rows={6}
        defaultValue={site.terms ?? ''}
      />
      <TextArea name="privacy" label="Privacy notice" rows={6} defaultValue={site.privacy ?? ''} />
    </Form>
  );
}

export function TakeCharge({ token }: { token: string }): ReactNode {
  return (
    <Form
      mutation={AdministratorClaimMutation}
      input={() => ({ token })}
      submit="Become the administrator"
      onDone={() => '/admin/site'}
    />
  );
}
