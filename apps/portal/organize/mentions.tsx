'use client';

import { useState, type ReactNode } from 'react';
import { query } from '@/api/browser';
import { MentionsBlankMutation, MentionsQuery, type MentionKind } from '@/generated/graphql';
import { Checkbox, Field, Fieldset } from '@/ui/forms/fields';
import { Form, type Values } from '@/ui/forms/form';
import { count } from '@/ui/format';
import { Notice } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';

const KINDS: Record<MentionKind, string> = {
  MATCH_TITLE: 'A match’s title',
  REASON: 'A reason',
  COORDINATOR: 'Who ran a match',
  SOURCE: 'A match’s source',
  SEASON_NAME: 'A season’s name',
  PAST_SEASON_NAME: 'A past season’s name',
  SQUAD_NAME: 'A squad’s name',
  ANNOUNCEMENT_TITLE: 'An announcement’s title',
  ANNOUNCEMENT: 'An announcement',
  LEAGUE_RULES: 'The league’s rules',
  FORMER_RULES: 'Earlier rules, in the audit trail',
  STAGE_NAME: 'A stage’s name',
  TEAM_NAME: 'A team’s name',
  MESSAGE: 'A message',
  REPORT_REASON: 'A report of a message',
  AUTHOR_NAME: 'An organizer on the league’s former site',
};

function tickAll(form: HTMLFormElement | null): void {
  for (const box of form?.querySelectorAll('input') ?? []) box.checked = true;
}

/** Finds a name in what others wrote, and blanks it where the organizer says. Without a player, the name is typed. */
export function Mentions({ slug, playerId }: { slug: string; playerId?: string }): ReactNode {
  const [blanked, setBlanked] = useState(false);

  async function preview(values: Values, search: HTMLFormElement): Promise<Preview> {
    const { league } = await query(MentionsQuery, { slug, playerId, name: values.optional('name') });
    if (!league?.mentions)
      return { errors: [{ code: 'FORBIDDEN', message: 'Sign in as an organizer first.' }] };
    const { nodes, totalCount } = league.mentions;
    if (totalCount === 0) return { errors: [], view: <p>No text that you can read has this name.</p> };
    const view = (
      <Form
        mutation={MentionsBlankMutation}
        input={(ticked) => ({ leagueId: league.id, mentionIds: ticked.all('mentionIds') })}
        submit="Blank for good"
        onDone={() => {
          setBlanked(true);
          search.requestSubmit();
        }}
        actions={
          <button
            type="button"
            className="button quiet"
            onClick={(event) => tickAll(event.currentTarget.form)}
          >
            Tick all
          </button>
        }
      >
        <Fieldset
          name="mentionIds"
          label={`${count(totalCount, 'mention')}. Tick those that mean this person.`}
          hint={`Each becomes “[erased]”.${totalCount > nodes.length ? ` These are the first ${nodes.length}.` : ''}`}
        >
          <div className="stack-s">
            {nodes.map(({ id, kind, before, name, after }) => (
              <Checkbox
                key={id}
                name="mentionIds"
                value={id}
                hint={KINDS[kind]}
                label={
                  <bdi>
                    {before}
                    <mark>{name}</mark>
                    {after}
                  </bdi>
                }
              />
            ))}
          </div>
        </Fieldset>
      </Form>
    );
    return { errors: [], view };
  }

  return (
    <div className="stack" onInput={() => setBlanked(false)}>
      <PreviewForm preview={preview} submit="Find mentions">
        <Field
          name="name"
          label={playerId ? 'Another name they go by (optional)' : 'Their name'}
          hint="Private talk is not searched, unless it has been reported."
          autoComplete="off"
          maxLength={80}
          required={!playerId}
        />
      </PreviewForm>
      {blanked && <Notice tone="good">Blanked.</Notice>}
    </div>
  );
}
