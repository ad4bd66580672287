'use client';

import type { ReactNode } from 'react';
import { mutate } from '@/api/browser';
import { ApiError } from '@/api/request';
import {
  MatchesImportMutation,
  type DateOrder,
  type LeagueFragment,
  type RecordUploadInput,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Field } from '@/ui/forms/fields';
import { base64Of } from '@/ui/forms/files';
import type { Values } from '@/ui/forms/form';
import { count, dayText, isolate } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Badge, Notice } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { DateOrderField, EncodingChoice, MOST_BYTES, SourceFields } from './source-fields';

type Found = MatchesImportMutation['matchesImport']['records'][number];

async function uploadsOf(values: Values, form: HTMLFormElement): Promise<RecordUploadInput[]> {
  const files = new FormData(form)
    .getAll('file')
    .filter((file): file is File => file instanceof File && file.name !== '');
  if (files.length === 0) return [{ text: values.text('text') }];
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new ApiError('Together the files are larger than 5 MB.', 'TOO_LARGE');
  return Promise.all(files.map(async (file) => ({ name: file.name, file: await base64Of(file) })));
}

function Grid({ place, problem, duplicate, record, warnings }: Found): ReactNode {
  const facts = record && [
    GAMES[record.game].name,
    record.endedOn ? dayText(record.endedOn) : 'no date',
    count(record.players.length, 'player'),
    record.winner ? `${isolate(record.winner)} wins` : 'nobody wins',
    !record.rated && 'unrated',
  ];
  return (
    <li className="stack-s">
      <p>
        <strong>
          <bdi>{record?.title ?? place}</bdi>
        </strong>{' '}
        {problem ? (
          <Badge tone="bad">Unreadable</Badge>
        ) : duplicate ? (
          <Badge>Already here</Badge>
        ) : (
          <Badge tone="good">New</Badge>
        )}
      </p>
      {facts && <p className="small soft">{facts.filter(Boolean).join(' · ')}</p>}
      {[problem ?? [], warnings].flat().map((text, index) => (
        <p key={index} className="small">
          {text}
        </p>
      ))}
    </li>
  );
}

export function GridsImport({ league }: { league: LeagueFragment }): ReactNode {
  async function preview(values: Values, form: HTMLFormElement): Promise<Preview> {
    const input = {
      leagueId: league.id,
      uploads: await uploadsOf(values, form),
      source: values.optional('source'),
      encoding: values.optional('encoding'),
      dateOrder: values.optional('dateOrder') as DateOrder | undefined,
    };
    const {
      userErrors: errors,
      records,
      addedCount,
      guessedEncoding,
    } = await mutate(MatchesImportMutation, { ...input, preview: true });
    if (errors.length > 0) return { errors };
    const unreadable = records.filter(({ problem }) => problem);
    const players = records.flatMap(({ record, duplicate, problem }) =>
      record && !duplicate && !problem ? record.players : [],
    );
    const strangers = [...new Set(players.flatMap(({ name, player }) => (player ? [] : isolate(name))))];
    const view = (
      <>
        <EncodingChoice form={form} encoding={input.encoding ?? guessedEncoding} />
        {unreadable.length > 0 && (
          <Notice tone="bad">
            {count(unreadable.length, 'record stops', 'records stop')} the import. Mend or remove{' '}
            {unreadable.length > 1 ? 'them' : 'it'}, and preview again.
          </Notice>
        )}
        <ul className="list">
          {[...unreadable, ...records.filter(({ problem }) => !problem)].map((found, index) => (
            <Grid key={index} {...found} />
          ))}
        </ul>
        {strangers.length > 0 && (
          <p className="small">
            {count(strangers.length, 'name is', 'names are')} new to the league:{' '}
            {strangers.slice(0, 200).join(', ')}.
          </p>
        )}
        {unreadable.length === 0 && addedCount > 0 && (
          <div className="row">
            <ActionButton
              mutation={MatchesImportMutation}
              input={input}
              look="primary"
              onDone={() => `/leagues/${league.slug}/matches`}
            >
              Import {count(addedCount, 'game')}
            </ActionButton>
          </div>
        )}
      </>
    );
    return { errors, view };
  }

  return (
    <PreviewForm preview={preview} submit="Preview the games">
      <SourceFields
        multiple
        label="Paste the grids, one below the other"
        example={'2016-09-14\nName,1,2\nFirst,R,P\nSecond,R,R\nThird,S\n\n2016-09-21\nName,1\n…'}
      />
      <div className="options">
        <DateOrderField />
        <Field name="source" label="Where they come from (optional)" maxLength={200} />
      </div>
    </PreviewForm>
  );
}
