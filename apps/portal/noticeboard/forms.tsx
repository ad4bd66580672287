'use client';

import type { ReactNode } from 'react';
import {
  AnnouncementDeleteMutation,
  AnnouncementPostMutation,
  AnnouncementUpdateMutation,
  LeagueRulesUpdateMutation,
  type LeagueFragment,
} from '@/generated/graphql';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Checkbox, Field, TextArea } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { FormDialog } from '@/ui/forms/form-dialog';

const MARKDOWN = 'You can use Markdown: **bold**, - lists, # headings and [links](https://example.org).';

function AnnouncementFields({ title, text }: { title?: string; text?: string }): ReactNode {
  return (
    <>
      <Field name="title" label="Title" defaultValue={title} autoComplete="off" dir="auto" required />
      <TextArea name="text" label="Text (optional)" hint={MARKDOWN} defaultValue={text} rows={6} dir="auto" />
    </>
  );
}

export function PostAnnouncement({ league }: { league: LeagueFragment }): ReactNode {
  return (
    <Form
      mutation={AnnouncementPostMutation}
      input={(values) => ({
        leagueId: league.id,
        title: values.text('title'),
        text: values.text('text'),
        notify: values.checked('notify'),
      })}
      submit="Post it"
      onDone={({ announcement }) => `/leagues/${league.slug}/announcements/${announcement?.id}`}
    >
      <AnnouncementFields />
      <Checkbox
        name="notify"
        label="Tell every member"
        hint="A notice that has gone cannot be called back."
        defaultChecked
      />
    </Form>
  );
}

export function EditAnnouncement({ id, ...old }: Record<'id' | 'title' | 'text', string>): ReactNode {
  return (
    <FormDialog
      trigger="Edit"
      title="Edit the announcement"
      description="Nobody is told again."
      mutation={AnnouncementUpdateMutation}
      input={(values) => ({ announcementId: id, title: values.text('title'), text: values.text('text') })}
      submit="Save"
    >
      <AnnouncementFields {...old} />
    </FormDialog>
  );
}

export function DeleteAnnouncement({ id, slug }: { id: string; slug: string }): ReactNode {
  return (
    <ConfirmButton
      mutation={AnnouncementDeleteMutation}
      input={{ announcementId: id }}
      title="Delete the announcement?"
      description="This cannot be undone. Mail and pushes that have gone stay with their readers."
      confirm="Delete it"
      onDone={() => `/leagues/${slug}/announcements`}
    >
      Delete
    </ConfirmButton>
  );
}

export function RulesForm({ league, text }: { league: LeagueFragment; text: string }): ReactNode {
  return (
    <Form
      mutation={LeagueRulesUpdateMutation}
      input={(values) => ({ leagueId: league.id, text: values.text('text') })}
      warn={async (input) =>
        text && !input.text.trim() ? ['This removes the page. Its text stays in the audit trail.'] : []
      }
      submit="Save the rules"
      onDone={() => `/leagues/${league.slug}/rules`}
    >
      <TextArea
        name="text"
        label="Your league’s rules"
        hint={`${MARKDOWN} Earlier versions stay in the audit trail.`}
        defaultValue={text}
        rows={10}
        dir="auto"
      />
    </Form>
  );
}
