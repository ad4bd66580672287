'use client';

import type { ReactNode } from 'react';
import {
  SeasonCloseMutation,
  SeasonCopyMutation,
  SeasonRenameMutation,
  type SeasonFragment,
} from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import { managePath, seasonPath } from '@/season/paths';
import { Checkbox, Field, Fieldset, Select } from '@/ui/fields';
import { FormDialog } from '@/ui/form-dialog';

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

export function CloseSeason({ season, ready }: { season: SeasonFragment; ready: boolean }): ReactNode {
  const playoff = season.stages.findLast(({ qualification }) => qualification);
  return (
    <FormDialog
      trigger="Close the season"
      look={ready ? 'primary' : 'quiet'}
      title="Close the season?"
      submit="Name the champion"
      description="This names the champion, and cannot be undone. Its stages can no longer be changed, though a result can still be corrected."
      mutation={SeasonCloseMutation}
      input={(values) => ({ seasonId: season.id, decidingStageId: values.optional('decidingStageId') })}
      onDone={() => seasonPath(season.league.slug, season.id)}
    >
      <Select name="decidingStageId" label="The champion is" defaultValue={playoff?.id}>
        <option value="">Top of the overall table</option>
        {season.stages.map(({ id, name }) => (
          <option key={id} value={id}>
            The winner of {name}
          </option>
        ))}
      </Select>
    </FormDialog>
  );
}

/** "Season 4" follows "Season 3", and "Spring 2028" follows "Spring 2027". */
function nextName(name: string): string {
  return /\d$/.test(name) ? name.replace(/\d{1,9}$/, (number) => String(Number(number) + 1)) : '';
}

export function CopySeason({ season, startDate }: { season: SeasonFragment; startDate: string }): ReactNode {
  const tables = season.stages.filter(
    ({ format, qualification }) => !qualification && FORMATS[format].offers.includes('tiers'),
  );
  return (
    <FormDialog
      trigger="Copy for the next season"
      look={season.closedAt ? 'primary' : 'quiet'}
      title="The next season"
      submit="Make the draft"
      description="It gets the same stages and players, as drafts that you can look over and change before you start them. Holidays are not copied."
      mutation={SeasonCopyMutation}
      input={(values) => ({
        seasonId: season.id,
        name: values.text('name'),
        startDate: values.optional('startDate'),
        divisionIds: values.all('divisionIds'),
        exchange: values.number('exchange'),
      })}
      onDone={(payload) => managePath(season.league.slug, payload.season?.id ?? '')}
    >
      <Field name="name" label="Season name" defaultValue={nextName(season.name)} required />
      {season.stages.some(({ calendar }) => calendar) && (
        <Field name="startDate" label="First round opens" type="date" defaultValue={startDate} required />
      )}
      {tables.length > 1 && (
        <>
          <Fieldset
            name="divisionIds"
            label="Promotion and relegation between"
            hint="Top division first. Untick all to leave everyone where they are."
          >
            {tables.map(({ id, name }) => (
              <Checkbox key={id} name="divisionIds" value={id} label={<bdi>{name}</bdi>} defaultChecked />
            ))}
          </Fieldset>
          <Field
            name="exchange"
            label="How many go up, and how many down"
            type="number"
            min={1}
            defaultValue={1}
            required
          />
        </>
      )}
    </FormDialog>
  );
}
