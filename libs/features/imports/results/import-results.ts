import { insertRows, type Queryable } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Of, Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result, unwrap } from '@throwdown/kernel';
import { addPlayers, findLeague } from '@throwdown/leagues';
import { matchStream, saveTitles } from '@throwdown/matches';
import type { Problem } from '@throwdown/records';
import { command, inLeague, NO_SUCH_LEAGUE } from '@throwdown/runtime';
import { blameUpload, listRows } from '@throwdown/sheets';
import { mapPaced, Pace } from '@throwdown/threads';
import { noteImport } from '../note-import';
import { readListed } from './known';
import { lookalikes, rememberNames } from './names';
import { personOf, type Plan, planImport } from './plan';
import { eventsOf, pointsOf, type Reading, readUpload } from './reading';

type Report = Of<'ResultsImportPayload'>;

/** It is kept for retries, so it holds no names. */
type Summary = Pick<Report, 'addedCount' | 'duplicateCount' | 'newPlayerCount' | 'firstDay' | 'lastDay'> & {
  readonly warnings: readonly string[];
};

const PROBLEMS_NAMED = 20;
const ROWS_SHOWN = 20;

export const ImportResults = command(
  'ORGANIZER',
  inLeague,
  async ({ db, log, clock }, input: Schema.ResultsImportInput, caller): Promise<Result<Report>> => {
    const league = await findLeague(db, input.leagueId);
    if (!league) return NO_SUCH_LEAGUE;
    const read = await readUpload(league, input, clock.now());
    if (!read.ok) return blameUpload(input, read);
    const reading = read.value;
    const listed = input.allowDuplicate ? [] : await readListed(db, league, input.game, reading.rows);
    const report = (summary: Summary & { position?: string }, details?: Details): Result<Report> =>
      ok({
        ...(details ?? { problems: [], names: [], sample: [] }),
        ...summary,
        position: summary.position,
        warnings: [...reading.warnings, ...summary.warnings],
        guessedEncoding: reading.guessedEncoding,
        sheet: reading.sheet,
        sheets: reading.sheets ?? [],
      });
    if (input.preview) {
      const plan = await planImport(db, input, reading, listed, new Pace());
      return report(summaryOf(plan), await detailsOf(db, league.id, reading, plan));
    }

    const written = await log.append(league.id, caller, async (unit) => {
      const plan = await planImport(unit, input, reading, listed, unit);
      if (plan.problems.length > 0) return refusalOf(plan.problems);
      return (await store(unit, input.game, plan, caller.accountId)) ?? ok(summaryOf(plan));
    });
    return written.ok ? report(written.value) : blameUpload(input, written);
  },
);

function refusalOf(problems: readonly Problem[]): Refused {
  const named = problems.slice(0, PROBLEMS_NAMED).map(({ row, message }) => `Row ${row}: ${message}`);
  const more =
    problems.length > named.length ? [`A preview shows the other ${problems.length - named.length}.`] : [];
  return refuse('RESULTS_INVALID', ['Nothing was imported.', ...named, ...more].join(' '));
}

/** The names of the players to add, by `personOf`. Someone whose every row is already there is not among them. */
function newcomersOf({ fresh, identities }: Plan): Map<string, string> {
  const keys = new Set(fresh.flatMap((row) => row.keys));
  const strangers = [...identities].filter(([key, { playerId }]) => keys.has(key) && playerId === null);
  return new Map(strangers.map(([, identity]) => [personOf(identity), identity.name]));
}

function summaryOf(plan: Plan): Summary {
  const { fresh, duplicateCount, repeated, differing } = plan;
  const warnings = [
    duplicateCount > 0 &&
      `The league already has ${duplicateCount} of these results, and they do not count again.`,
    repeated.length > 0 &&
      `The same day, players and score as an earlier row, and counted as a further match: ${listRows(repeated)}.`,
    differing.length > 0 &&
      `The league has another result of the same two on that day, and these count as further matches: ${listRows(differing)}. To change a result, correct its match.`,
  ];
  return {
    addedCount: fresh.length,
    duplicateCount,
    newPlayerCount: newcomersOf(plan).size,
    firstDay: fresh[0]?.day || null,
    lastDay: fresh.at(-1)?.day || null,
    warnings: warnings.filter((warning) => warning !== false),
  };
}

type Details = Pick<Report, 'problems' | 'names' | 'sample'>;

async function detailsOf(db: Queryable, leagueId: string, { names }: Reading, plan: Plan): Promise<Details> {
  const { identities, problems, fresh } = plan;
  const newcomers = newcomersOf(plan);
  const strangers = [...newcomers.values()];
  const alike = new Map(
    (await lookalikes(db, leagueId, strangers)).map((others, index) => [strangers[index], others]),
  );
  return {
    problems,
    names: names.flatMap(({ key, name, rowCount }) => {
      const identity = identities.get(key);
      if (!identity) return [];
      const { playerId, rivals } = identity;
      const suggestions = rivals.length > 0 ? rivals : (alike.get(identity.name) ?? []);
      return {
        name,
        rowCount,
        playerId,
        isNew: newcomers.has(personOf(identity)),
        ambiguous: rivals.length > 0,
        suggestions,
      };
    }),
    sample: fresh.slice(0, ROWS_SHOWN).map((row) => ({
      row: row.row,
      day: row.day || null,
      names: row.keys.map((key) => identities.get(key)?.name ?? ''),
      points: pointsOf(row),
      ending: row.ending,
    })),
  };
}

/** One decision, so that the ratings take all of it in one pass. Its rows are written last, in slices. */
async function store(
  unit: Unit,
  game: Schema.Game,
  plan: Plan,
  accountId: string | null,
): Promise<Refused | undefined> {
  const newcomers = newcomersOf(plan);
  const added = await addPlayers(
    unit,
    [...newcomers.values()].map((name) => ({ name })),
  );
  if (!added.ok) return added;
  const newIds = new Map([...newcomers.keys()].map((person, index) => [person, added.value[index]]));
  const idByKey = new Map<string, string>();
  for (const [key, identity] of plan.identities) {
    const playerId = identity.playerId ?? newIds.get(personOf(identity));
    if (playerId) idByKey.set(key, playerId);
  }

  await noteImport(unit, plan.fresh.length, accountId);
  const author = { accountId, reasonId: null, ownMatch: false };
  const titles: { matchId: string; title: string }[] = [];
  const imported = await mapPaced(
    plan.fresh,
    (row) => {
      const [matchId, playerIds] = [newId(), row.keys.map((key) => idByKey.get(key) ?? '')];
      const events = unwrap(eventsOf(row, { matchId, game, playerIds, author }));
      unit.start(matchStream, matchId, events, { imported: true, occurredAt: row.at });
      if (row.title !== null) titles.push({ matchId, title: row.title });
      return {
        matchId,
        leagueId: unit.leagueId,
        game,
        day: row.day,
        playerIds,
        points: row.points,
        winner: row.winner,
      };
    },
    unit,
  );
  await unit.writeMany(imported, (some) => insertRows('imported_results', some));
  await saveTitles(unit, titles);
  for (const [key, { erased }] of plan.identities) if (erased) idByKey.delete(key);
  await rememberNames(unit, idByKey);
  return undefined;
}
