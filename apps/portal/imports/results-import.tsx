'use client';

import type { ReactNode } from 'react';
import { mutate } from '@/api/browser';
import { ResultsImportMutation, type DateOrder, type Game, type LeagueFragment } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Checkbox, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { count, dayText } from '@/ui/format';
import { GAME_LIST, GAMES } from '@/ui/games';
import { Notice, Stats } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { numeric, Table } from '@/ui/table';
import { aliasesOf, NameMatching } from './name-matching';
import {
  DateOrderField,
  EncodingChoice,
  SheetChoice,
  SheetField,
  SourceFields,
  sourceOf,
  Warnings,
} from './source-fields';

const MOST_PROBLEMS = 500;

type Report = ResultsImportMutation['resultsImport'];

function Problems({ problems }: Pick<Report, 'problems'>): ReactNode {
  return (
    <>
      <Notice tone="bad">
        {count(problems.length, 'row stops', 'rows stop')} the import. Mend or delete{' '}
        {problems.length > 1 ? 'them' : 'it'}, and preview again.
      </Notice>
      <Table label="Rows that cannot be imported" columns={[numeric('Row'), 'What is wrong']}>
        {problems.slice(0, MOST_PROBLEMS).map(({ row, message }) => (
          <tr key={row}>
            <th scope="row" className="num">
              {row}
            </th>
            <td className="small">{message}</td>
          </tr>
        ))}
      </Table>
      {problems.length > MOST_PROBLEMS && (
        <p className="small soft">And {count(problems.length - MOST_PROBLEMS, 'more row')}.</p>
      )}
    </>
  );
}

function Sample({ sample, addedCount }: Pick<Report, 'sample' | 'addedCount'>): ReactNode {
  return (
    <>
      <Table label="The results as they were read" columns={['Day', 'Players', numeric('Score')]}>
        {sample.map(({ row, day, names, points, ending }) => (
          <tr key={row}>
            <td className="small soft">{day ? dayText(day) : 'Today'}</td>
            <th scope="row">
              <bdi>{names[0]}</bdi> <span className="soft">v</span> <bdi>{names[1]}</bdi>
            </th>
            <td className="num">{ending.endsWith('FORFEIT') ? 'Forfeit' : points.join('–')}</td>
          </tr>
        ))}
      </Table>
      {addedCount > sample.length && (
        <p className="small soft">And {count(addedCount - sample.length, 'later result')}.</p>
      )}
    </>
  );
}

export function ResultsImport({ league }: { league: LeagueFragment }): ReactNode {
  async function preview(values: Values, form: HTMLFormElement): Promise<Preview> {
    const input = {
      ...(await sourceOf(values, form)),
      leagueId: league.id,
      game: values.text('game') as Game,
      dateOrder: values.optional('dateOrder') as DateOrder | undefined,
      aliases: aliasesOf(form),
      rated: !values.checked('unrated'),
      allowDuplicate: values.checked('allowDuplicate'),
    };
    const report = await mutate(ResultsImportMutation, { ...input, preview: true });
    const { userErrors: errors, addedCount, problems, firstDay, lastDay } = report;
    if (errors.length > 0) return { errors };
    const view = (
      <>
        <SheetChoice form={form} sheet={report.sheet} sheets={report.sheets} />
        <Stats
          items={[
            ['New results', addedCount.toLocaleString('en')],
            ['Already here', report.duplicateCount.toLocaleString('en')],
            ['New players', report.newPlayerCount.toLocaleString('en')],
          ]}
        />
        {firstDay && lastDay && (
          <p>
            Played{' '}
            {firstDay === lastDay
              ? `on ${dayText(firstDay)}`
              : `from ${dayText(firstDay)} to ${dayText(lastDay)}`}
            .
          </p>
        )}
        <Warnings warnings={report.warnings} />
        <EncodingChoice form={form} encoding={input.encoding ?? report.guessedEncoding} />
        <NameMatching form={form} names={report.names} aliases={input.aliases} />
        {problems.length > 0 && <Problems problems={problems} />}
        {addedCount > 0 && <Sample {...report} />}
        {problems.length === 0 && addedCount > 0 && (
          <>
            <p className="small soft">
              An import cannot be undone as a whole. Afterwards, each match can be corrected or voided.
            </p>
            <div className="row">
              <ActionButton
                mutation={ResultsImportMutation}
                input={input}
                look="primary"
                onDone={() =>
                  `/leagues/${league.slug}/${input.rated ? `ratings?game=${GAMES[input.game].slug}&imported=1` : 'matches'}`
                }
              >
                Import {count(addedCount, 'result')}
              </ActionButton>
            </div>
          </>
        )}
      </>
    );
    return { errors, view };
  }

  return (
    <PreviewForm preview={preview} submit="Preview the results">
      <SourceFields
        label="Paste the results, a row for each match"
        example={'Date, Winner, Loser, Score\n2016-09-14, First Player, Second Player, 2-1'}
      />
      <div className="options">
        <Select name="game" label="Game" defaultValue="WORD_RPS">
          {GAME_LIST.filter((game) => GAMES[game].twoPlayers).map((game) => (
            <option key={game} value={game}>
              {GAMES[game].name}
            </option>
          ))}
        </Select>
        <DateOrderField />
      </div>
      <details>
        <summary>More options</summary>
        <div className="stack">
          <Checkbox name="unrated" label="Leave the ratings as they are" />
          <Checkbox
            name="allowDuplicate"
            label="Count every row"
            hint="Even if the league has a match with its day, players and score."
          />
          <SheetField />
        </div>
      </details>
    </PreviewForm>
  );
}
