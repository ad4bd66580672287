'use client';

import { useState, type ReactNode } from 'react';
import { query } from '@/api/browser';
import {
  PreviewStageQuery,
  StageCreateMutation,
  StageUpdateMutation,
  type Game,
  type SeasonFragment,
  type StageFormat,
  type StageFragment,
} from '@/generated/graphql';
import { GameChoice } from '@/play/match-options';
import { FORMATS, formatsFor } from '@/season/formats';
import { managePath } from '@/season/paths';
import { ActionButton } from '@/ui/forms/action-button';
import { Checkbox, Field, Fieldset, Options, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { Notice, Section } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { CalendarFields, calendarOf, weekly } from './calendar-fields';
import { CalendarPreview } from './calendar-preview';
import { FormatFields, formatOptionsOf, RoomFields } from './format-fields';
import { PlayFields, playOf } from './play-fields';
import { RankingFields, rankingOf } from './ranking-fields';
import type { Candidate } from './seeding';
import { SeedingBoard } from './seeding-board';
import { UnjoinedChoice } from './unjoined-choice';

const ENTRIES = [
  { value: 'picked', label: 'Picked by hand' },
  { value: 'earned', label: 'From earlier stages', hint: 'It starts by itself once they have finished.' },
] as const;

function QualificationFields({
  earlier,
  stage,
}: {
  earlier: StageFragment[];
  stage?: StageFragment;
}): ReactNode {
  const sources = stage?.qualification?.stages ?? earlier;
  return (
    <Fieldset
      name="qualification"
      label="Filled from"
      hint="The winners first, then the runners-up, and so on."
    >
      {earlier.map(({ id, name }) => (
        <Checkbox
          key={id}
          name="stageIds"
          value={id}
          label={<bdi>{name}</bdi>}
          defaultChecked={sources.some((source) => source.id === id)}
        />
      ))}
      <div className="measure">
        <Field
          name="count"
          label="How many go through"
          type="number"
          min={2}
          defaultValue={stage?.qualification?.count ?? 4}
          required
        />
      </div>
    </Fieldset>
  );
}

interface StageFormProps {
  season: SeasonFragment;
  /** The draft to change. Without it, the form adds a stage. */
  stage?: StageFragment;
  candidates: Candidate[];
  entrants: Candidate[];
  startDate: string;
}

export function StageForm({ season, stage, candidates, entrants, startDate }: StageFormProps): ReactNode {
  const [game, setGame] = useState<Game>(stage?.game ?? 'WORD_RPS');
  const [chosenFormat, setFormat] = useState(stage?.format);
  const [entry, setEntry] = useState<'picked' | 'earned'>(stage?.qualification ? 'earned' : 'picked');
  const [divisions, setDivisions] = useState([entrants]);
  const { league, stages } = season;
  const formats = formatsFor(game);
  const format = formats.find((each) => each === chosenFormat) ?? formats[0];
  const { roundsField, doubleField } = FORMATS[format];
  const earlier = stage
    ? stages.slice(
        0,
        stages.findIndex(({ id }) => id === stage.id),
      )
    : stages;

  async function preview(values: Values): Promise<Preview> {
    const earned = entry === 'earned';
    const setUp = {
      game,
      format,
      ...rankingOf(values),
      ...formatOptionsOf(values, format, calendarOf(values) !== null),
      double: values.checked('double'),
      rounds: values.number('rounds') ?? null,
      calendar: calendarOf(values),
      play: playOf(values),
      playerIds: earned ? [] : divisions.flat().map(({ id }) => id),
      qualification: earned ? { stageIds: values.all('stageIds'), count: values.number('count') ?? 0 } : null,
    };
    const { stagePreview } = await query(PreviewStageQuery, { input: { ...setUp, leagueId: league.id } });
    // A draft may wait for its players.
    const errors = stagePreview.userErrors.filter(({ code }) => earned || code !== 'TOO_FEW_ENTRANTS');
    if (errors.length > 0) return { errors };
    const name = values.text('name');
    const zone = setUp.calendar?.timeZone ?? league.timeZone;
    const onDone = (): string => managePath(league.slug, season.id);
    const view = (
      <>
        {stagePreview.userErrors.length > 0 ? (
          <Notice>It cannot start yet. {stagePreview.userErrors[0]?.message}</Notice>
        ) : (
          <CalendarPreview stages={[{ name, preview: stagePreview }]} zone={zone} />
        )}
        <UnjoinedChoice
          stages={[{ input: setUp, preview: stagePreview }]}
          zone={zone}
          rule={stage?.play.unjoined}
        >
          {(unjoined) => (
            <div className="row">
              {stage ? (
                <ActionButton
                  mutation={StageUpdateMutation}
                  input={{ ...setUp, play: { ...setUp.play, unjoined }, name, stageId: stage.id }}
                  look="primary"
                  onDone={onDone}
                >
                  Save the stage
                </ActionButton>
              ) : (
                <ActionButton
                  mutation={StageCreateMutation}
                  input={{ ...setUp, play: { ...setUp.play, unjoined }, name, seasonId: season.id }}
                  look="primary"
                  onDone={onDone}
                >
                  Add the stage
                </ActionButton>
              )}
            </div>
          )}
        </UnjoinedChoice>
      </>
    );
    return { errors, view };
  }

  return (
    <PreviewForm preview={preview} submit="Preview the stage" state={divisions}>
      <div className="page steps">
        <Section title="What is played">
          <GameChoice game={game} onChange={setGame} />
          <div className="options">
            <Field name="name" label="Stage name" defaultValue={stage?.name} maxLength={80} required />
            {formats.length > 1 && (
              <Select
                name="format"
                label="Format"
                value={format}
                onChange={({ target }) => setFormat(target.value as StageFormat)}
              >
                {formats.map((each) => (
                  <option key={each} value={each}>
                    {FORMATS[each].name}
                  </option>
                ))}
              </Select>
            )}
            {roundsField && (
              <Field
                key={format}
                name="rounds"
                {...roundsField}
                type="number"
                min={1}
                defaultValue={(stage?.format === format && stage.roundCount) || undefined}
              />
            )}
          </div>
          {doubleField && <Checkbox name="double" {...doubleField} defaultChecked={stage?.double} />}
          <FormatFields format={format} stage={stage} />
          <RankingFields format={format} stage={stage} />
        </Section>
        <Section title="Who plays">
          {earlier.length > 0 && (
            <Options name="entry" label="Entry" options={ENTRIES} value={entry} onChange={setEntry} />
          )}
          {entry === 'earned' ? (
            <QualificationFields earlier={earlier} stage={stage} />
          ) : (
            <SeedingBoard candidates={candidates} game={game} divisions={divisions} onChange={setDivisions} />
          )}
        </Section>
        <Section title="When and how">
          <CalendarFields
            calendar={stage?.calendar ?? weekly(startDate, league.timeZone)}
            rolling={stage?.calendar === null}
          >
            <RoomFields format={format} stage={stage} />
          </CalendarFields>
          <PlayFields game={game} play={stage?.play} />
        </Section>
      </div>
    </PreviewForm>
  );
}
