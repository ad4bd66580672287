'use client';

import type { ReactNode } from 'react';
import { mutate } from '@/api/browser';
import { MatchImportMutation, type DateOrder, type Game } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Field, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { count, fractionValue, signed } from '@/ui/format';
import { GAME_LIST, GAMES } from '@/ui/games';
import { HANDS } from '@/ui/hand';
import { Link } from '@/ui/link';
import { Badge, Notice } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { numeric, Table } from '@/ui/table';
import {
  DateOrderField,
  EncodingChoice,
  SheetChoice,
  SourceFields,
  sourceOf,
  Warnings,
} from './source-fields';

const MOST_ROWS = 100;

type GameRecord = NonNullable<MatchImportMutation['matchImport']['record']>;

function Reading({ record }: { record: GameRecord }): ReactNode {
  const { title, game, players, roundCount, winner, rated, endedOn, startedOn } = record;
  const facts = [
    title && GAMES[game].name,
    count(players.length, 'player'),
    count(roundCount, 'round'),
    endedOn ?? startedOn,
    rated ? 'rated' : 'unrated',
  ];
  return (
    <>
      <h2>
        <bdi>{title ?? GAMES[game].name}</bdi>
      </h2>
      <p>
        {facts.filter(Boolean).join(' · ')}.{' '}
        <strong>
          {winner ? (
            <>
              <bdi>{winner}</bdi> wins.
            </>
          ) : (
            'Nobody wins.'
          )}
        </strong>
      </p>
      <Table
        label="The record as it was read"
        columns={['Player', 'Throws', numeric(GAMES[game].twoPlayers ? 'Points' : 'Antes')]}
      >
        {players.slice(0, MOST_ROWS).map(({ name, player, cells, points, anteChange }, index) => (
          <tr key={index}>
            <th scope="row">
              <bdi>{name}</bdi> {!player && <Badge tone="good">New</Badge>}
            </th>
            <td>
              <code>
                {cells.map((cell) => (HANDS.some((hand) => hand === cell) ? cell[0] : cell)).join(' ')}
              </code>
            </td>
            <td className="num">{points ?? (anteChange && signed(fractionValue(anteChange), 2))}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

export function RecordImport({ leagueId }: { leagueId: string }): ReactNode {
  async function preview(values: Values, form: HTMLFormElement): Promise<Preview> {
    const input = {
      ...(await sourceOf(values, form)),
      leagueId,
      title: values.optional('title'),
      source: values.optional('source'),
      game: values.optional('game') as Game | undefined,
      dateOrder: values.optional('dateOrder') as DateOrder | undefined,
    };
    const {
      userErrors: errors,
      record,
      warnings,
      guessedEncoding,
      sheet,
      sheets,
      duplicate,
      match,
    } = await mutate(MatchImportMutation, { ...input, preview: true });
    if (!record || errors.length > 0) return { errors };
    const view = (
      <>
        <SheetChoice form={form} sheet={sheet} sheets={sheets} />
        <EncodingChoice form={form} encoding={input.encoding ?? guessedEncoding} />
        <Reading record={record} />
        <Warnings warnings={warnings} />
        {duplicate && (
          <Notice tone="bad">
            The league already has{' '}
            <Link href={`/matches/${match?.id}`}>a match with these players and throws</Link>.
          </Notice>
        )}
        <div className="row">
          <ActionButton
            mutation={MatchImportMutation}
            input={{ ...input, allowDuplicate: duplicate }}
            look={duplicate ? 'danger' : 'primary'}
            onDone={(payload) => `/matches/${payload.match?.id}`}
          >
            {duplicate ? 'Import it a second time' : 'Import the match'}
          </ActionButton>
        </div>
      </>
    );
    return { errors, view };
  }

  return (
    <PreviewForm preview={preview} submit="Preview the record">
      <SourceFields
        label="Paste the grid: a row for each player, a column for each round"
        example={'Player,1,2\nFirst,R,P\nSecond,R,R\nThird,S'}
      />
      <div className="options">
        <Select name="game" label="Game">
          <option value="">Tell from the record</option>
          {GAME_LIST.map((game) => (
            <option key={game} value={game}>
              {GAMES[game].name}
            </option>
          ))}
        </Select>
        <DateOrderField />
      </div>
      <div className="options">
        <Field name="title" label="Title (optional)" />
        <Field name="source" label="Where it comes from (optional)" maxLength={200} />
      </div>
    </PreviewForm>
  );
}
