import { query } from '@/api/browser';
import type { UserError } from '@/api/operation';
import {
  PreviewStageQuery,
  type Game,
  type SeasonStageInput,
  type StageCalendarInput,
  type StageFormat,
  type StagePlayInput,
  type StagePreviewFragment,
} from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import type { FormatOptions } from './format-fields';
import { divisionNames } from './placement';
import type { Divisions } from './seeding';

const LONGEST_ROUND_DAYS = 366;

/** The outline of a season: two-player stages, a playoff after them, and Diplomatic games alongside. */
export interface Shape {
  /** Of the two-player stages. Null for none. */
  format: StageFormat | null;
  /** How many go through to it. 0 for none. */
  playoff: number;
  diplomaticGames: number;
}

export interface Plan extends Shape {
  game: Game;
  divisions: Divisions;
  double: boolean;
  options: FormatOptions;
  rounds?: number;
  calendar: StageCalendarInput | null;
  play: StagePlayInput;
}

export interface PlannedStage {
  name: string;
  input: SeasonStageInput;
  preview: StagePreviewFragment;
  errors: UserError[];
}

const idsOf = (players: { id: string }[]): string[] => players.map(({ id }) => id);

function openingStages({
  format,
  game,
  divisions,
  double,
  options,
  rounds,
  calendar,
  play,
}: Plan): SeasonStageInput[] {
  if (!format) return [];
  const names = divisions.length > 1 ? divisionNames(divisions) : [];
  return divisions.map((players, index) => ({
    name: names[index] ?? FORMATS[format].stageName,
    game,
    format,
    double,
    ...options,
    rounds,
    calendar,
    play,
    playerIds: idsOf(players),
  }));
}

/** It opens on the day that the last of the stages before it ends. */
function playoffStage(
  { game, playoff, divisions, options, calendar, play }: Plan,
  before: PlannedStage[],
): SeasonStageInput {
  const endsAt = Math.max(...before.map(({ preview }) => Date.parse(preview.endsAt ?? '')));
  return {
    name: 'Playoff',
    game,
    format: 'KNOCKOUT',
    waitForRound: calendar !== null,
    tableCount: options.tableCount,
    play,
    // Canadian dates are YYYY-MM-DD.
    calendar: calendar && {
      ...calendar,
      startDate: new Date(endsAt).toLocaleDateString('en-CA', { timeZone: calendar.timeZone ?? undefined }),
    },
    qualification: {
      stageNumbers: before.map((_, index) => index + 1),
      count: Math.min(playoff, divisions.flat().length),
    },
  };
}

/** Its games are spread over the rounds of the other stages. It keeps their clock only if there are none. */
function seriesStage(
  { format, diplomaticGames, divisions, calendar, play }: Plan,
  seasonRounds: number,
): SeasonStageInput {
  const roundsEach = Math.max(1, Math.floor(seasonRounds / diplomaticGames));
  const { rated, ratedWithBots, scorekeeper } = play;
  return {
    name: FORMATS.SERIES.stageName,
    game: 'DIPLOMATIC_RPS',
    format: 'SERIES',
    rounds: diplomaticGames,
    playerIds: idsOf(divisions.flat()),
    calendar: calendar && {
      ...calendar,
      roundDays: Math.min(roundsEach * (calendar.roundDays ?? 7), LONGEST_ROUND_DAYS),
    },
    play: format ? { rated, ratedWithBots, scorekeeper } : play,
  };
}

async function previewStage(leagueId: string, input: SeasonStageInput): Promise<PlannedStage> {
  const { name, qualification, ...setUp } = input;
  // A preview does not look at the stages that fill this one, which have no ids yet.
  const filled = qualification && {
    count: qualification.count,
    stageIds: qualification.stageNumbers.map(String),
  };
  const { stagePreview } = await query(PreviewStageQuery, {
    input: { ...setUp, leagueId, qualification: filled },
  });
  const errors = stagePreview.userErrors.map((error) => ({
    ...error,
    field: error.field ?? (error.code === 'TOO_FEW_ENTRANTS' ? 'playerIds' : null),
    message: `${name}: ${error.message}`,
  }));
  return { name, input, preview: stagePreview, errors };
}

/** The stages that a plan calls for, each with its preview. It stops at the first that cannot be played. */
export async function stagesOf(leagueId: string, plan: Plan): Promise<PlannedStage[]> {
  const opening = await Promise.all(openingStages(plan).map((stage) => previewStage(leagueId, stage)));
  const refused = opening.find(({ errors }) => errors.length > 0);
  if (refused) return [refused];

  const playoff = plan.playoff > 0 ? [await previewStage(leagueId, playoffStage(plan, opening))] : [];
  const longest = (stages: PlannedStage[]): number =>
    Math.max(0, ...stages.map(({ preview }) => preview.rounds.length));
  const series =
    plan.diplomaticGames > 0
      ? [await previewStage(leagueId, seriesStage(plan, longest(opening) + longest(playoff)))]
      : [];
  return [...opening, ...playoff, ...series];
}
