'use client';

import type { ReactNode } from 'react';
import {
  LeagueUpdateMutation,
  OrganizerAddMutation,
  OrganizerRemoveMutation,
  WordListUpdateMutation,
  type LeagueFragment,
} from '@/generated/graphql';
import { PlayerPicker, type FoundPlayers } from '@/player/player-picker';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Field, TextArea } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { TimeZoneField } from '@/ui/forms/time-zone-field';

export function LeagueForm({ league }: { league: LeagueFragment }): ReactNode {
  return (
    <Form
      mutation={LeagueUpdateMutation}
      submit="Save"
      done="Saved."
      input={(values) => ({
        leagueId: league.id,
        name: values.text('name'),
        description: values.text('description'),
        timeZone: values.text('timeZone'),
      })}
    >
      <Field name="name" label="League name" defaultValue={league.name} required />
      <TextArea
        name="description"
        label="About it (optional)"
        rows={3}
        defaultValue={league.description ?? ''}
      />
      <TimeZoneField
        value={league.timeZone}
        hint="Matches and stages that have begun keep the zone they had."
      />
    </Form>
  );
}

export function AddOrganizer({
  slug,
  pickable,
  organizerIds,
}: {
  slug: string;
  pickable: FoundPlayers;
  organizerIds: string[];
}): ReactNode {
  return (
    <FormDialog
      trigger="Add an organizer"
      title="Add an organizer"
      submit="Make them an organizer"
      description="They can do all that you can, which includes removing you. With two of you, neither rules on their own match."
      mutation={OrganizerAddMutation}
      input={(values) => ({ playerId: values.text('playerId') })}
    >
      <PlayerPicker
        slug={slug}
        name="playerId"
        label="Player"
        hint="Only players who have joined with an account."
        initial={pickable}
        offer={({ id, claimed, walkIn }) => claimed && !walkIn && !organizerIds.includes(id)}
        single
      />
    </FormDialog>
  );
}

export function RemoveOrganizer({
  league,
  organizer,
  self,
}: {
  league: LeagueFragment;
  organizer: { id: string; name: string };
  self: boolean;
}): ReactNode {
  const staysInSight = league.viewerPlayer !== null || (league.visibility !== 'PRIVATE' && !league.hidden);
  return (
    <ConfirmButton
      mutation={OrganizerRemoveMutation}
      input={{ leagueId: league.id, organizerId: organizer.id }}
      confirm={self ? 'Step down for good' : 'Remove the organizer'}
      title={self ? 'Step down?' : `Remove ${isolate(organizer.name)}?`}
      description={
        self
          ? 'You lose these pages at once. Only another organizer can give them back.'
          : 'They can no longer run the league. If they play in it, they still do.'
      }
      onDone={() => (self ? (staysInSight ? `/leagues/${league.slug}` : '/') : undefined)}
    >
      {self ? 'Step down' : 'Remove'}
    </ConfirmButton>
  );
}

const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

export function WordsForm({ leagueId }: { leagueId: string }): ReactNode {
  return (
    <Form
      mutation={WordListUpdateMutation}
      submit="Save the words"
      done="Saved."
      onDone={(_, form) => form.reset()}
      input={(values) => ({ leagueId, add: wordsOf(values.text('add')), ban: wordsOf(values.text('ban')) })}
    >
      <TextArea
        name="add"
        label="Words to allow"
        hint="Letters A to Z, with spaces or commas between words."
        rows={3}
        autoCapitalize="none"
        spellCheck={false}
      />
      <TextArea name="ban" label="Words to ban" rows={3} autoCapitalize="none" spellCheck={false} />
    </Form>
  );
}
