'use client';

import { useState, type ReactNode } from 'react';
import {
  SeasonCreateMutation,
  type Game,
  type LeagueFragment,
  type SeasonCreateInput,
  type UnjoinedRule,
} from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import { managePath, seasonPath } from '@/season/paths';
import { ActionButton } from '@/ui/forms/action-button';
import { Checkbox, Field, Options, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { GAME_LIST, GAMES } from '@/ui/games';
import { Section } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { CalendarFields, calendarOf, weekly } from './calendar-fields';
import { CalendarPreview } from './calendar-preview';
import { FormatFields, formatOptionsOf, RoomFields } from './format-fields';
import { asOnRoster, bySeed } from './placement';
import { stagesOf, type PlannedStage, type Shape } from './plan';
import { PlayFields, playOf } from './play-fields';
import { byRating, inTiers, type Candidate, type Divisions } from './seeding';
import { SeedingBoard } from './seeding-board';
import { MOST_DIVISIONS, startOf, TEMPLATES, type Template } from './templates';
import { UnjoinedChoice } from './unjoined-choice';

const PLAYOFFS = [2, 4, 8, 16, 32];
const MOST_GAMES = 12;

interface Outline extends Shape {
  template: Template;
  game: Game;
  divisions: Divisions;
}

function outlineOf(template: Template, game: Game, players: Candidate[]): Outline {
  const { shape, divisions } = startOf(template, players.length);
  const listed = template === 'club' ? asOnRoster(players) : [];
  const playable = listed.length > 1 && listed.length <= MOST_DIVISIONS;
  return { ...shape, template, game, divisions: playable ? listed : inTiers(bySeed(players), divisions) };
}

function Numbers({ from, to }: { from: number; to: number }): ReactNode {
  return Array.from({ length: to - from + 1 }, (_, index) => (
    <option key={index} value={from + index}>
      {from + index || 'None'}
    </option>
  ));
}

function ShapeFields({
  outline,
  change,
}: {
  outline: Outline;
  change(part: Partial<Outline>): void;
}): ReactNode {
  const { format, divisions } = outline;
  const view = format && FORMATS[format];
  return (
    <>
      <div className="options">
        {format && (
          <Select
            name="game"
            label="Game"
            value={outline.game}
            onChange={({ target }) => change({ game: target.value as Game })}
          >
            {GAME_LIST.filter((game) => GAMES[game].twoPlayers).map((game) => (
              <option key={game} value={game}>
                {GAMES[game].name}
              </option>
            ))}
          </Select>
        )}
        {view?.offers.includes('divisions') && (
          <Select
            name="divisions"
            label="Divisions"
            value={divisions.length}
            onChange={({ target }) => change({ divisions: inTiers(divisions.flat(), Number(target.value)) })}
          >
            <Numbers from={1} to={MOST_DIVISIONS} />
          </Select>
        )}
        {view?.roundsField && <Field name="rounds" type="number" min={1} {...view.roundsField} />}
        {view?.offers.includes('tiers') && (
          <Select
            name="qualification"
            label="Playoff"
            value={outline.playoff}
            onChange={({ target }) => change({ playoff: Number(target.value) })}
          >
            <option value={0}>None</option>
            {PLAYOFFS.map((size) => (
              <option key={size} value={size}>
                Top {size}
              </option>
            ))}
          </Select>
        )}
        <Select
          name="diplomaticGames"
          label="Diplomatic games"
          value={outline.diplomaticGames}
          onChange={({ target }) => change({ diplomaticGames: Number(target.value) })}
        >
          <Numbers from={format ? 0 : 1} to={MOST_GAMES} />
        </Select>
      </div>
      {view?.doubleField && <Checkbox name="double" {...view.doubleField} />}
      {format && <FormatFields format={format} />}
    </>
  );
}

interface DecisionProps {
  league: LeagueFragment;
  name: string;
  stages: PlannedStage[];
}

function Decision({ league, name, stages }: DecisionProps): ReactNode {
  const zone = stages[0]?.input.calendar?.timeZone ?? league.timeZone;
  const inputOf = (unjoined?: UnjoinedRule): SeasonCreateInput => ({
    leagueId: league.id,
    name,
    stages: stages.map(({ input }) => ({ ...input, play: { ...input.play, unjoined } })),
  });
  return (
    <>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <CalendarPreview stages={stages} zone={zone} />
      <UnjoinedChoice stages={stages} zone={zone}>
        {(unjoined) => (
          <>
            <p className="soft">
              Starting it fixes the draw for good, and rounds then open by themselves. As a draft, each stage
              can still be changed, down to its tie-breaks and weight.
            </p>
            <div className="row">
              <ActionButton
                mutation={SeasonCreateMutation}
                input={{ ...inputOf(unjoined), start: true }}
                look="primary"
                onDone={({ season }) => seasonPath(league.slug, season?.id ?? '')}
              >
                Start the season
              </ActionButton>
              <ActionButton
                mutation={SeasonCreateMutation}
                input={inputOf(unjoined)}
                onDone={({ season }) => managePath(league.slug, season?.id ?? '')}
              >
                Save as a draft
              </ActionButton>
            </div>
          </>
        )}
      </UnjoinedChoice>
    </>
  );
}

interface GuideProps {
  league: LeagueFragment;
  candidates: Candidate[];
  name: string;
  startDate: string;
}

export function SeasonGuide({ league, candidates, name, startDate }: GuideProps): ReactNode {
  const [outline, setOutline] = useState(() => {
    const people = candidates.filter(({ kind }) => kind !== 'BOT');
    return outlineOf('club', 'WORD_RPS', byRating(people, 'WORD_RPS'));
  });
  const change = (part: Partial<Outline>): void => setOutline({ ...outline, ...part });
  const game = outline.format ? outline.game : 'DIPLOMATIC_RPS';

  async function preview(values: Values): Promise<Preview> {
    const plan = {
      ...outline,
      double: values.checked('double'),
      options: outline.format ? formatOptionsOf(values, outline.format, calendarOf(values) !== null) : {},
      rounds: values.number('rounds'),
      calendar: calendarOf(values),
      play: playOf(values),
    };
    const stages = await stagesOf(league.id, plan);
    const errors = stages.flatMap((stage) => stage.errors);
    return {
      errors,
      view: errors.length === 0 && <Decision league={league} name={values.text('name')} stages={stages} />,
    };
  }

  return (
    <PreviewForm preview={preview} submit="Preview the season" state={outline}>
      <div className="page steps">
        <Section title="What is played">
          <div className="measure">
            <Field name="name" label="Season name" defaultValue={name} maxLength={80} required />
          </div>
          <Options
            name="template"
            label="Start from"
            options={TEMPLATES}
            value={outline.template}
            onChange={(template) => setOutline(outlineOf(template, outline.game, outline.divisions.flat()))}
          />
          <ShapeFields outline={outline} change={change} />
        </Section>
        <Section title="Who plays" aside="Latecomers can be entered after the start">
          <SeedingBoard
            candidates={candidates}
            game={game}
            divisions={outline.divisions}
            onChange={(divisions) => change({ divisions })}
          />
        </Section>
        <Section title="When and how">
          <CalendarFields calendar={weekly(startDate, league.timeZone)}>
            {outline.format && outline.divisions.length === 1 && <RoomFields format={outline.format} />}
          </CalendarFields>
          <PlayFields game={game} />
        </Section>
      </div>
    </PreviewForm>
  );
}
