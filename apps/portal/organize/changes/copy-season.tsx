'use client';

import { useState, type ReactNode } from 'react';
import { query } from '@/api/browser';
import {
  PreviewCopyQuery,
  SeasonCopyMutation,
  type SeasonFragment,
  type StageCopyFragment,
} from '@/generated/graphql';
import { heatText } from '@/season/tables/dead-heats';
import { FORMATS } from '@/season/formats';
import { managePath } from '@/season/paths';
import { listOf } from '@/season/wording';
import { ActionButton } from '@/ui/forms/action-button';
import { CancelButton, Dialog } from '@/ui/dialog';
import { Checkbox, Field, Fieldset } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { count } from '@/ui/format';
import { Notice } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { HeatOrder } from './settle-heat';

/** "Season 4" follows "Season 3", and "Spring 2028" follows "Spring 2027". */
function nextName(name: string): string {
  return /\d$/.test(name) ? name.replace(/\d{1,9}$/, (number) => String(Number(number) + 1)) : '';
}

function Fields({ season, copies }: { season: SeasonFragment; copies: StageCopyFragment[] }): ReactNode {
  const dropped = season.stages.filter(({ id }) => !copies.some(({ from }) => from.id === id));
  return (
    <ul className="list">
      {copies.map(({ from, entrantCount, joining, leaving }) => (
        <li key={from.id}>
          <strong>
            <bdi>{from.name}</bdi>
          </strong>
          {entrantCount > 0 && `, ${count(entrantCount, 'player')}`}
          {joining.length > 0 && <p className="small">In: {listOf(joining)}</p>}
          {leaving.length > 0 && <p className="small">Out: {listOf(leaving)}</p>}
        </li>
      ))}
      {dropped.length > 0 && <li>Left out for lack of players: {listOf(dropped)}.</li>}
    </ul>
  );
}

export function CopySeason({ season, startDate }: { season: SeasonFragment; startDate: string }): ReactNode {
  const [rulings, setRulings] = useState(0);
  const tables = season.stages.filter(
    ({ format, qualification }) => !qualification && FORMATS[format].offers.includes('tiers'),
  );

  async function preview(values: Values): Promise<Preview> {
    const input = {
      seasonId: season.id,
      startDate: values.optional('startDate'),
      divisionIds: values.all('divisionIds'),
      exchange: values.number('exchange'),
    };
    const {
      stages,
      deadHeats,
      userErrors: errors,
    } = (await query(PreviewCopyQuery, { input })).seasonCopyPreview;
    const heat = deadHeats.find(({ settledBy }) => !settledBy);
    const view = heat ? (
      <>
        <Notice>{heatText(heat)} Put them in order first. It is public, and changes no rank.</Notice>
        <HeatOrder heat={heat} onDone={() => setRulings(rulings + 1)}>
          <CancelButton />
        </HeatOrder>
      </>
    ) : (
      <>
        <Fields season={season} copies={stages} />
        <div className="row">
          <ActionButton
            mutation={SeasonCopyMutation}
            input={{ ...input, name: values.text('name') }}
            look="primary"
            onDone={(payload) => managePath(season.league.slug, payload.season?.id ?? '')}
          >
            Make the draft
          </ActionButton>
          <CancelButton />
        </div>
      </>
    );
    return { errors, view: errors.length === 0 && view };
  }

  return (
    <Dialog
      trigger="Copy for the next season"
      look={season.closedAt ? 'primary' : 'quiet'}
      title="The next season"
      description="It gets the same stages and players, as drafts that you can look over and change before you start them. Holidays are not copied."
    >
      {() => (
        <PreviewForm preview={preview} submit="Preview" state={rulings} actions={<CancelButton />} unasked>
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
        </PreviewForm>
      )}
    </Dialog>
  );
}
