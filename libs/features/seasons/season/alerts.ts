import { LEAGUE_IS_KEY } from '@throwdown/access';
import {
  earlyRequest,
  fixtureName,
  fixturesOf,
  isInConflict,
  isPaused,
  isSeated,
  isWaiting,
  lacksPlayers,
  verdictOf,
} from '@throwdown/competition';
import { sql } from '@throwdown/database';
import { currentPlayers } from '@throwdown/leagues';
import { lookup } from '@throwdown/runtime';
import { LeagueSeasons } from './season-queries';
import { SeasonStages, type StageView } from '../stage/stage-queries';
import { StoredTables } from '../standings/queries';

/** Most pressing first. */
const KINDS = [
  'BRACKET_CONFLICT',
  'QUALIFIERS_CHANGED',
  'DEAD_HEAT',
  'TIME_REQUESTED',
  'PLAYERS_AWAITED',
  'FIXTURE_OVERDUE',
  'TOO_FEW_PLAYERS',
  'ENTRANT_ERASED',
  'FORCED_REMATCH',
  'STAGE_NOT_STARTED',
  'READY_TO_CLOSE',
] as const;

export interface Alert {
  readonly kind: (typeof KINDS)[number];
  readonly message: string;
  readonly seasonId: string;
  readonly stageId?: string;
  readonly fixtureId?: string;
}

export function alertKey({ kind, seasonId, stageId, fixtureId }: Alert): [number, string] {
  return [KINDS.indexOf(kind), fixtureId ?? stageId ?? seasonId];
}

/** What each league's open seasons cannot settle by themselves. */
export const SeasonAlerts = lookup(LEAGUE_IS_KEY, async (platform, leagueIds: readonly string[]) => {
  const now = platform.clock.now();
  const open = (await platform.query(LeagueSeasons, leagueIds))
    .flat()
    .filter(({ closedAt, hidden }) => closedAt === null && !hidden);
  const stagesBySeason = await platform.query(
    SeasonStages,
    open.map(({ id }) => id),
  );
  const erased = await platform.db.query<{ id: string }>(
    sql`select asked_id as id from ${currentPlayers} p where league_id = any(${leagueIds}::text[]) and (erased or removed_at is not null)`,
  );

  const tables = await platform.query(
    StoredTables,
    stagesBySeason.flat().flatMap(({ id, qualification }) => (qualification ? id : [])),
  );
  const qualifiers = new Map(tables.map((table) => [table?.id, table?.summary.qualifierIds]));
  const erasedIds = erased.map(({ id }) => id);
  const alerts = new Map(leagueIds.map((id): [string, Alert[]] => [id, []]));
  open.forEach(({ id: seasonId, leagueId, name, tournament }, index) => {
    const views = stagesBySeason[index] ?? [];
    const found = views.flatMap((view) => [
      ...stageAlerts(view, views, erasedIds, qualifiers.get(view.id)),
      ...fixtureAlerts(view, now),
    ]);
    if (views.length > 0 && views.every(({ state }) => state.status === 'FINISHED')) {
      found.push({
        kind: 'READY_TO_CLOSE',
        message: `Every stage of ${name} has finished. Close it to name its champion.`,
        seasonId,
      });
    }
    // A tournament waits for its sign-up, and closes by itself.
    const raised = found.filter(
      ({ kind }) => !tournament || (kind !== 'STAGE_NOT_STARTED' && kind !== 'READY_TO_CLOSE'),
    );
    alerts.set(leagueId, [...(alerts.get(leagueId) ?? []), ...raised]);
  });
  return leagueIds.map((id) => (alerts.get(id) ?? []).sort(byKey));
});

function byKey(a: Alert, b: Alert): number {
  const [[kindOfA, idOfA], [kindOfB, idOfB]] = [alertKey(a), alertKey(b)];
  return kindOfA - kindOfB || (idOfA < idOfB ? -1 : 1);
}

function stageAlerts(
  view: StageView,
  siblings: readonly StageView[],
  erasedIds: readonly string[],
  qualifiers?: readonly string[] | null,
): Alert[] {
  const { id: stageId, seasonId, name } = view;
  const { state: stage } = view;
  const alert = (kind: Alert['kind'], message: string): Alert => ({ kind, message, seasonId, stageId });
  const states = siblings.map(({ state }) => state);
  const sources = states.filter(({ id }) => stage.setUp.qualification?.stageIds.includes(id));
  if (stage.held && sources.every(({ status }) => status === 'FINISHED'))
    return [
      alert(
        'DEAD_HEAT',
        `Players are level for the last places in ${name}, which waits until you settle who goes through.`,
      ),
    ];
  if (stage.status === 'FINISHED' || isWaiting(stage, states)) return [];
  if (stage.status === 'DRAFT')
    return [alert('STAGE_NOT_STARTED', `${name} is set up. Start it when you are ready.`)];

  const alerts: Alert[] = [];
  if (qualifiers?.some((id) => !stage.entrants.has(id))) {
    const message = `${name} had begun when a correction changed who qualified for it. Substitute the player who now qualifies, or play on.`;
    alerts.push(alert('QUALIFIERS_CHANGED', message));
  }
  const awaited = stage.awaitedIds.toList().flatMap((id) => [stage.entrants.get(id)].filter(isSeated));
  if (awaited.size > 0) {
    const who = awaited.size === 1 ? '1 entrant who has' : `${awaited.size} entrants who have`;
    const what = awaited.every(({ status }) => status === 'AWAY') ? 'is leaving out' : 'waits for';
    alerts.push(
      alert(
        'PLAYERS_AWAITED',
        `${name} ${what} ${who} no way to play yet. Send them their claim links, or go on without them.`,
      ),
    );
  } else if (lacksPlayers(stage)) {
    alerts.push(alert('TOO_FEW_PLAYERS', `${name} cannot go on until two players are back from leave.`));
  }
  if (erasedIds.some((id) => isSeated(stage.entrants.get(id)))) {
    alerts.push(
      alert('ENTRANT_ERASED', `${name} has an entrant who was removed or erased. Withdraw or replace them.`),
    );
  }
  const rematches = stage.rounds.last()?.rematches ?? 0;
  if (rematches > 0) {
    const message = `Round ${stage.rounds.size} of ${name} could not be paired without a rematch. It has the fewest possible: ${rematches}.`;
    alerts.push(alert('FORCED_REMATCH', message));
  }
  return alerts;
}

function fixtureAlerts({ id: stageId, seasonId, name, state: stage }: StageView, now: number): Alert[] {
  return fixturesOf(stage).flatMap((fixture): Alert[] => {
    const about = { seasonId, stageId, fixtureId: fixture.id };
    const where = (): string => `${name}, ${fixtureName(stage, fixture)}`;
    if (isInConflict(stage, fixture)) {
      const message = `${where()}: a correction changed who should have played. Keep the match or replay it.`;
      return [{ ...about, kind: 'BRACKET_CONFLICT', message }];
    }
    if (earlyRequest(stage, fixture))
      return [
        {
          ...about,
          kind: 'TIME_REQUESTED',
          message: `${where()}: a player who will be away asks for more time.`,
        },
      ];
    const late = (fixture.span?.closesAt ?? Infinity) < now && !isPaused(stage, now);
    if (!late || verdictOf(stage, fixture).status !== 'PLAYING') return [];
    return [
      {
        ...about,
        kind: 'FIXTURE_OVERDUE',
        message: `${where()}: the window has ended and the match is still on.`,
      },
    ];
  });
}
