'use client';

import type { ReactNode } from 'react';
import { mutate } from '@/api/browser';
import { RosterImportMutation, type LeagueFragment, type RosterRowStatus } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Field } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { count } from '@/ui/format';
import { groupBy } from '@/ui/group';
import { Badge, Notice, Stats } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { placementText } from '@/set-up/placement';
import { numeric, Table } from '@/ui/table';
import { EncodingChoice, SheetChoice, SheetField, SourceFields, sourceOf, Warnings } from './source-fields';

const MOST_ROWS = 200;
const STATUSES: Record<RosterRowStatus, { label: string; tone?: 'good' | 'bad' }> = {
  INVALID: { label: 'Unreadable', tone: 'bad' },
  DUPLICATE: { label: 'Repeated' },
  EXISTING: { label: 'Already here' },
  NEW: { label: 'New', tone: 'good' },
};
const ORDER = Object.keys(STATUSES) as RosterRowStatus[];

type Row = RosterImportMutation['rosterImport']['rows'][number];

/** Those that need a look come first. */
function Rows({ rows }: { rows: Row[] }): ReactNode {
  const sorted = rows.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  return (
    <>
      <Table label="The roster as it was read" columns={[numeric('Row'), 'Person', 'What happens']}>
        {sorted
          .slice(0, MOST_ROWS)
          .map(({ number, name, email, placement, status, note, duplicateOf }, index) => (
            <tr key={index}>
              <td className="num soft">{number}</td>
              <th scope="row">
                <bdi>{name}</bdi> <span className="exact">{email}</span>{' '}
                <bdi className="exact">{placementText(placement)}</bdi>
              </th>
              <td className="small">
                <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>{' '}
                {note ?? (duplicateOf && `As row ${duplicateOf}.`)}
              </td>
            </tr>
          ))}
      </Table>
      {rows.length > MOST_ROWS && (
        <p className="small soft">And {count(rows.length - MOST_ROWS, 'more row')}.</p>
      )}
    </>
  );
}

export function RosterImport({ league }: { league: LeagueFragment }): ReactNode {
  async function preview(values: Values, form: HTMLFormElement): Promise<Preview> {
    const input = {
      ...(await sourceOf(values, form)),
      leagueId: league.id,
      nameColumn: values.number('nameColumn'),
      emailColumn: values.number('emailColumn'),
    };
    const {
      userErrors: errors,
      rows,
      columns,
      warnings,
      guessedEncoding,
      addedCount,
      updatedCount,
      sheet,
      sheets,
    } = await mutate(RosterImportMutation, { ...input, preview: true });
    if (rows.length === 0) return { errors };
    const tally = groupBy(rows, ({ status }) => status);
    const readings = columns.map(
      ({ number, header, field, guessed }) =>
        `Column ${number}${header ? `, “${header}”,` : ''} is ${field ? `${guessed ? 'guessed to be' : 'read as'} the ${field.toLowerCase()}` : 'ignored'}.`,
    );
    const invalid = tally.get('INVALID')?.length ?? 0;
    const acts = [
      addedCount > 0 && `add ${count(addedCount, 'player')}`,
      updatedCount > 0 && `update ${count(updatedCount, 'player')}`,
    ]
      .filter(Boolean)
      .join(' and ');
    const view = (
      <>
        <SheetChoice form={form} sheet={sheet} sheets={sheets} />
        <Stats items={[...tally].map(([status, { length }]) => [STATUSES[status].label, length])} />
        <p className="small soft">{readings.join(' ')}</p>
        <Warnings warnings={warnings} />
        <EncodingChoice form={form} encoding={input.encoding ?? guessedEncoding} />
        {invalid > 0 && (
          <Notice tone="bad">
            {count(invalid, 'row')} cannot be read, so nothing can be imported yet. Mend or delete{' '}
            {invalid > 1 ? 'them' : 'it'}, and preview again.
          </Notice>
        )}
        {invalid === 0 && !acts && (
          <Notice tone="good">Everyone is here already, and nothing would change.</Notice>
        )}
        {invalid === 0 && acts && (
          <div className="row">
            <ActionButton
              mutation={RosterImportMutation}
              input={input}
              look="primary"
              onDone={() => `/leagues/${league.slug}/organize/roster`}
            >
              {acts.replace(/^./, (letter) => letter.toUpperCase())}
            </ActionButton>
          </div>
        )}
        <Rows rows={rows} />
      </>
    );
    return { errors, view };
  }

  return (
    <PreviewForm preview={preview} submit="Preview the roster">
      <SourceFields
        label="Paste names, one a line"
        example={'Name, E-mail\nFirst Player, first@example.org\nSecond Player'}
      />
      <details>
        <summary>If the columns are misread</summary>
        <div className="options">
          <Field name="nameColumn" label="Names are in column" type="number" min={1} />
          <Field name="emailColumn" label="Addresses are in column" type="number" min={1} />
          <SheetField />
        </div>
      </details>
    </PreviewForm>
  );
}
