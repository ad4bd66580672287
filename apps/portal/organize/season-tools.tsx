'use client';

import { useState, type ReactNode } from 'react';
import {
  SeasonCloseMutation,
  SeasonRenameMutation,
  type LeadersQuery,
  type SeasonFragment,
} from '@/generated/graphql';
import { seasonPath } from '@/season/paths';
import { listOf } from '@/season/wording';
import { Field, Select } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { Notice } from '@/ui/page';

export function RenameSeason({ season }: { season: SeasonFragment }): ReactNode {
  return (
    <FormDialog
      trigger="Rename"
      title="Rename the season"
      description="Its address stays the same."
      submit="Save the name"
      mutation={SeasonRenameMutation}
      input={(values) => ({ seasonId: season.id, name: values.text('name') })}
    >
      <Field name="name" label="Season name" defaultValue={season.name} required />
    </FormDialog>
  );
}

/** `leaders` are given once every stage has finished. */
export function CloseSeason({
  season,
  leaders,
}: {
  season: SeasonFragment;
  leaders: LeadersQuery['season'];
}): ReactNode {
  const playoff = season.stages.findLast(({ qualification }) => qualification);
  const [decidingId, setDecidingId] = useState(playoff?.id ?? '');
  const level = (leaders?.stages.find(({ id }) => id === decidingId) ?? leaders)?.leaders ?? [];
  return (
    <FormDialog
      trigger="Close the season"
      look={leaders ? 'primary' : 'quiet'}
      title="Close the season?"
      submit={leaders && level.length === 0 ? 'Close with no champion' : 'Name the champion'}
      description="This names the champion. Its stages can no longer be changed unless you reopen it, though a result can still be corrected."
      mutation={SeasonCloseMutation}
      input={(values) => ({
        seasonId: season.id,
        decidingStageId: values.optional('decidingStageId'),
        championId: values.optional('championId'),
      })}
      onDone={() => seasonPath(season.league.slug, season.id)}
    >
      {leaders && level.length === 0 && (
        <Notice tone="bad">Nobody has won this, so the season would close with no champion.</Notice>
      )}
      {level.length === 1 && <Notice>{listOf(level)} would be champion.</Notice>}
      <Select
        name="decidingStageId"
        label="The champion is"
        value={decidingId}
        onChange={({ target }) => setDecidingId(target.value)}
      >
        <option value="">Top of the overall table</option>
        {season.stages.map(({ id, name }) => (
          <option key={id} value={id}>
            The winner of {name}
          </option>
        ))}
      </Select>
      {level.length > 1 && (
        <Select
          key={decidingId}
          name="championId"
          label="Dead heat for the title"
          hint={`${level.length} players are level at the top.`}
        >
          <option value="">They share it</option>
          {level.map(({ id, name }) => (
            <option key={id} value={id}>
              It goes to {name}
            </option>
          ))}
        </Select>
      )}
    </FormDialog>
  );
}
