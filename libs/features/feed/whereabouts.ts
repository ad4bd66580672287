// Where in a league's seasons an event belongs. One that names only a match is where that match was played.
import type { RecordedEvent } from '@throwdown/event-log';
import type { Context } from '@throwdown/graphql';
import { Matches } from '@throwdown/matches';
import {
  fixtureIdOf,
  Fixtures,
  type FixtureView,
  Seasons,
  type SeasonView,
  Stages,
  type StageView,
} from '@throwdown/seasons';

type Named = Partial<Record<'matchId' | 'fixtureId' | 'stageId' | 'seasonId', string | null>>;

export async function fixtureOf({ data }: RecordedEvent, { load }: Context): Promise<FixtureView | null> {
  const { fixtureId, matchId } = data as Named;
  if (fixtureId) return load(Fixtures, fixtureId);
  const startedFor = matchId && fixtureIdOf((await load(Matches, matchId))?.state.terms);
  return startedFor ? load(Fixtures, startedFor) : null;
}

export async function stageOf(event: RecordedEvent, context: Context): Promise<StageView | null> {
  const { stageId } = event.data as Named;
  return stageId ? context.load(Stages, stageId) : ((await fixtureOf(event, context))?.view ?? null);
}

export async function seasonOf(event: RecordedEvent, context: Context): Promise<SeasonView | null> {
  const seasonId = (event.data as Named).seasonId ?? (await stageOf(event, context))?.seasonId;
  return seasonId ? context.load(Seasons, seasonId) : null;
}
