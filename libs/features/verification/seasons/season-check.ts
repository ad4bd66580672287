import {
  championsOf,
  formatOf,
  keepSquadsApart,
  overallStandingsOf,
  type Placing,
  qualifiersFor,
  type SquadRow,
  squadTable,
  type Stage,
  type StageEvent,
  stages,
  type StageTable,
  standingsOf,
  tableOf,
  withResults,
} from '@throwdown/competition';
import type { RecordedEvent } from '@throwdown/event-log';
import {
  crowned,
  membersAs,
  playedIn,
  type Season,
  type SeasonEvent,
  seasonStream,
  type SquadEvent,
  type Squads,
  squadStream,
} from '@throwdown/seasons';
import { Discrepancy } from '../discrepancy';
import { StageCheck, type Surroundings } from './stage-check';

export type TableRow = Pick<Placing, 'playerId' | 'rank' | 'points'>;

export interface Tables {
  readonly standings: readonly TableRow[];
  /** Only in a season that has had squads. */
  readonly squads?: readonly Pick<SquadRow, 'squadId' | 'rank' | 'points'>[] | undefined;
}

export interface SeasonFigures extends Tables {
  readonly seasonId: string;
  /** Empty until it is closed. */
  readonly championIds: readonly string[];
  /** Those that have started. */
  readonly stages: readonly (Tables & { readonly stageId: string })[];
}

type Closing = Extract<RecordedEvent<SeasonEvent>, { type: 'SeasonClosed' }>;

export const SEASON_STREAMS: readonly string[] = [stages.type, seasonStream.type, squadStream.type];

/** Checks that a league's draws, advancement and champions follow from its matches. `add` throws at the first that does not. */
export class SeasonCheck {
  private readonly seasons = new Map<string, Season | null>();
  private readonly squads = new Map<string, Squads>();
  private readonly stages = new Map<string, StageCheck>();
  private readonly touched = new Set<StageCheck>();

  constructor(private readonly league: Pick<Surroundings, 'match' | 'currentId'>) {}

  add(event: RecordedEvent): void {
    const { streamType, streamId: id, occurredAt } = event;
    if (streamType === squadStream.type) {
      const before = this.squads.get(id) ?? squadStream.initial;
      this.squads.set(id, squadStream.evolve(before, event as SquadEvent, occurredAt));
    } else if (streamType === seasonStream.type) {
      if (event.type === 'SeasonClosed') this.checkClosing(event as Closing);
      this.seasons.set(
        id,
        seasonStream.evolve(this.seasons.get(id) ?? null, event as SeasonEvent, occurredAt),
      );
    } else {
      const check =
        this.stages.get(id) ??
        new StageCheck({
          ...this.league,
          tableOf: (stage) => this.notedTable(stage),
          qualifiers: (stage) => this.qualifiers(stage),
        });
      this.stages.set(id, check);
      this.touched.add(check);
      check.add(event as RecordedEvent<StageEvent>);
    }
  }

  endDecision(): void {
    for (const check of this.touched) check.endDecision();
    this.touched.clear();
  }

  /** Every season's tables and champions, from its matches as they now stand. */
  figures(): SeasonFigures[] {
    const { currentId } = this.league;
    return [...this.seasons].flatMap(([seasonId, season]) => {
      if (!season) return [];
      const tables = this.stagesOf(seasonId)
        .filter(({ status }) => status !== 'DRAFT')
        .map((stage) =>
          this.table(
            stage,
            [...stage.fixtures].flatMap(({ matchIds }) => matchIds),
          ),
        );
      const leaderIds = season.closedAt === null ? [] : championsOf(tables, season.decidingStageId);
      return {
        seasonId,
        championIds: crowned(season, leaderIds).map(currentId),
        ...this.tablesOf(seasonId, overallStandingsOf(tables)),
        stages: tables.map((table) => ({
          stageId: table.stage.id,
          ...this.tablesOf(seasonId, standingsOf(table)),
        })),
      };
    });
  }

  private tablesOf(seasonId: string, rows: readonly Placing[]): Tables {
    const { currentId } = this.league;
    const standings = rows.map(({ playerId, rank, points }) => ({
      playerId: currentId(playerId),
      rank,
      points,
    }));
    const squads = this.squads.get(seasonId);
    if (!squads) return { standings };
    const members = membersAs(squads, currentId);
    const table = squadTable(rows, (playerId) => members.get(currentId(playerId)), squads.best);
    return { standings, squads: table.map(({ squadId, rank, points }) => ({ squadId, rank, points })) };
  }

  private stagesOf(seasonId: string): Stage[] {
    return [...this.stages.values()].flatMap(({ stage }) => (stage?.seasonId === seasonId ? stage : []));
  }

  private table(stage: Stage, matchIds: readonly string[]): StageTable {
    return tableOf(withResults(stage, matchIds.flatMap((id) => this.league.match(id) ?? []).map(playedIn)));
  }

  /** What the site decides by: the results that the stage has taken note of. */
  private notedTable(stage: Stage): StageTable {
    return this.table(stage, formatOf(stage).matchesToRead?.(stage) ?? []);
  }

  private qualifiers(stage: Stage): string[] | null {
    const sourceIds = stage.setUp.qualification?.stageIds ?? [];
    const sources = this.stagesOf(stage.seasonId).filter(({ id }) => sourceIds.includes(id));
    const through = qualifiersFor(
      stage,
      sources.map((source) => this.notedTable(source)),
    );
    const squads = this.squads.get(stage.seasonId);
    if (!through || sources.length !== 1 || !squads?.keepApart || squads.members.isEmpty()) return through;
    const members = membersAs(squads, this.league.currentId);
    return keepSquadsApart(stage, through, (playerId) => members.get(playerId));
  }

  private checkClosing(event: Closing): void {
    const { decidingStageId, championId, deadHeat } = event.data;
    const own = this.stagesOf(event.streamId);
    if (this.seasons.get(event.streamId)?.closedAt !== null)
      throw Discrepancy.at(event, 'the season is not open.');
    const open = own.find(({ status }) => status !== 'FINISHED');
    if (open) throw Discrepancy.at(event, `stage ${open.id} has not finished.`);
    if (decidingStageId !== null && !own.some(({ id }) => id === decidingStageId))
      throw Discrepancy.at(event, `it has no stage ${decidingStageId}.`);

    const leaderIds = championsOf(
      own.map((stage) => this.notedTable(stage)),
      decidingStageId,
    );
    const allowed = leaderIds.length < 2 ? [leaderIds[0] ?? null] : deadHeat ? leaderIds : [null];
    if (allowed.includes(championId)) return;
    const given = leaderIds.join(', ') || 'nobody';
    throw Discrepancy.at(
      event,
      `the tables give the title to ${given}, and the log to ${championId ?? 'no one player'}.`,
    );
  }
}
