'use client';

import { VisibilityField, visibilityOf } from '@/league/visibility-field';
import { playerPath } from '@/ui/player-link';
import { useState, type ReactNode } from 'react';
import { JoinRequestSendMutation, LeagueCreateMutation, PlayerClaimMutation } from '@/generated/graphql';
import { Field, TextArea } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { TimeZoneField } from '@/ui/forms/time-zone-field';

const LONGEST_SLUG = 60;

function slugOf(name: string): string {
  const letters = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return letters
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, LONGEST_SLUG)
    .replace(/^-|-$/g, '');
}

export function FoundForm(): ReactNode {
  const [name, setName] = useState('');
  const [ownSlug, setOwnSlug] = useState<string>();
  const slug = ownSlug ?? slugOf(name);
  return (
    <Form
      mutation={LeagueCreateMutation}
      input={(values) => ({
        name,
        slug,
        timeZone: values.text('timeZone'),
        description: values.optional('description'),
        visibility: visibilityOf(values),
      })}
      submit="Found the league"
      onDone={({ league }) => `/leagues/${league?.slug}/organize`}
    >
      <Field
        name="name"
        label="League name"
        value={name}
        onChange={(event) => setName(event.target.value)}
        required
      />
      <Field
        name="slug"
        label="Address"
        hint={`It will be at /leagues/${slug || '…'}, for good.`}
        value={slug}
        onChange={(event) => setOwnSlug(event.target.value)}
        autoCapitalize="none"
        required
      />
      <VisibilityField initial="PUBLIC" />
      <TimeZoneField hint="For deadlines and the calendar." />
      <TextArea name="description" label="About it (optional)" rows={2} />
    </Form>
  );
}

export function AskForm({
  inviteCode,
  name,
  onRoster,
}: {
  inviteCode: string;
  name: string;
  onRoster?: boolean;
}): ReactNode {
  return (
    <Form
      mutation={JoinRequestSendMutation}
      input={(values) => ({ inviteCode, name: values.text('name'), onRoster })}
      submit="Ask to join"
    >
      <Field
        name="name"
        label="Play as"
        hint="The organizers see this name and your address."
        defaultValue={name}
        required
      />
    </Form>
  );
}

export function ClaimForm({ token, slug, next }: { token: string; slug: string; next: string }): ReactNode {
  return (
    <Form
      mutation={PlayerClaimMutation}
      input={() => ({ token })}
      submit="Yes, this is me"
      onDone={({ player }) => next || playerPath(slug, player?.id ?? '')}
    />
  );
}
