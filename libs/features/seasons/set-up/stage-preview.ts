import { LEAGUE_IN_KEY } from '@throwdown/access';
import {
  byesIn,
  checkCalendar,
  create,
  fixturesIn,
  formatOf,
  playersIn,
  roundName,
  roundNumbers,
  roundSpan,
  withResults,
  type Stage,
  stages,
  start,
} from '@throwdown/competition';
import type { Of, Schema } from '@throwdown/graphql';
import { ok, type Refused, type Result } from '@throwdown/kernel';
import { checkPlayers } from '@throwdown/leagues';
import { type Platform, query } from '@throwdown/runtime';
import { findUnjoined } from '../changes/unjoined';
import { readSetUp } from './set-up-input';

/** `timeZone` is the league's. */
type PreviewRequest = Schema.StagePreviewInput & { readonly timeZone: string };

export interface PreviewRound {
  readonly number: number;
  readonly name: string;
  readonly opensAt?: number;
  readonly closesAt?: number | null;
  readonly pairIds: readonly (readonly string[])[];
  readonly byeIds: readonly string[];
}

export function refusedPreview({ error }: Refused): Of<'StagePreview'> {
  return { rounds: [], matchCount: 0, endsAt: null, unjoinedCount: 0, userErrors: [error] };
}

/** Takes the decisions that creating and starting the stage would take, and keeps none of their events. */
export const PreviewStage = query(
  LEAGUE_IN_KEY,
  async (platform, request: PreviewRequest): Promise<Of<'StagePreview'>> => {
    const draft = await draftOf(platform, request);
    if (!draft.ok) return refusedPreview(draft);
    const { stage } = withResults(draft.value, []);
    const rounds = roundNumbers(stage).map((number) => ({
      number,
      name: roundName(stage, number),
      ...roundSpan(stage, number),
      pairIds: fixturesIn(stage, number)
        .map(playersIn)
        .filter(({ length }) => length > 1),
      byeIds: byesIn(stage, number),
    }));
    const field = stage.setUp.qualification?.count ?? stage.entrants.size;
    const matchCount = formatOf(stage).plannedMatches(stage, field);
    const online = stage.setUp.play.scorekeeper ? [] : [...stage.entrants.keys()];
    const unjoinedCount = (await findUnjoined(platform, platform.db, online)).length;
    return { rounds, matchCount, endsAt: rounds.at(-1)?.closesAt, unjoinedCount, userErrors: [] };
  },
);

async function draftOf({ db, clock }: Platform, request: PreviewRequest): Promise<Result<Stage>> {
  const setUp = readSetUp(request, request.timeZone);
  if (!setUp.ok) return setUp;
  const playerIds = request.playerIds ?? [];
  const created = create('preview', 'preview', setUp.value, playerIds);
  if (!created.ok) return created;
  const stranger = await checkPlayers(db, request.leagueId, playerIds, 'playerIds');
  if (stranger) return stranger;

  const now = clock.now();
  const draft = created.value.reduce((stage, event) => stages.evolve(stage, event, now), stages.initial);
  if (!draft) throw new Error('A stage that was created does not exist.');
  if (setUp.value.qualification) return checkCalendar(draft, now) ?? ok(draft);
  const started = start(draft, now);
  return started.ok ? ok(draft) : started;
}
