import { SYSTEM } from '@throwdown/access';
import { instantOf, localDay } from '@throwdown/calendar';
import { FORMATS } from '@throwdown/competition';
import type { Schema } from '@throwdown/graphql';
import { unwrap } from '@throwdown/kernel';
import { CloseSeason, CreateSeason, CreateStage, StartSeason } from '@throwdown/seasons';
import type { Backstage } from './backstage';
import { playCup } from './cup';
import { GeneratedPlayers } from './generated-players';

export const TIME_ZONE = 'America/New_York';

// Weeks are counted from the league's founding. The last is this one.
const LAST_WEEK = 15;
const FIRST_SEASON = { starts: 1, playoff: 8, closes: 10 };
const CUP_WEEK = 11;
const SECOND_SEASON_STARTS = 12;
const OPENING_TURNS = 3;

// Unrated, so that the Diplomatic table stays exactly that of the published games.
const SERIES = {
  name: 'Diplomatic series',
  game: 'DIPLOMATIC_RPS',
  format: 'SERIES',
  play: { rated: false, closeEarly: true },
} as const;

/** With no calendar, they wait for their players for as long as it takes. */
export function laterStages(
  playerIds: readonly string[],
): (Schema.SeasonStageInput & Omit<Schema.StageCreateInput, 'seasonId'>)[] {
  return [
    { name: 'Word RPS Swiss', game: 'WORD_RPS', format: 'SWISS', playerIds, rounds: 5 },
    { ...SERIES, playerIds, rounds: 5 },
  ];
}

/** The club meets once a week, and last met yesterday. */
export class Weeks {
  constructor(private readonly now: number) {}

  day(week: number): ReturnType<typeof localDay> {
    return localDay(this.now, TIME_ZONE).subtract({ days: 1 + 7 * (LAST_WEEK - week) });
  }

  evening(week: number): number {
    return instantOf(this.day(week), '19:00', TIME_ZONE);
  }

  calendar(week: number, roundDays = 7): Schema.StageCreateInput['calendar'] {
    return { startDate: this.day(week).toString(), startTime: '18:00', roundDays };
  }
}

/** One season to its champion, a cup, and half of the next season. */
export async function playSeasons(backstage: Backstage, weeks: Weeks): Promise<void> {
  const { platform, leagueId } = backstage;
  const players = await GeneratedPlayers.add(backstage);
  const playerIds = players.ids;
  const addSeason = async (name: string): Promise<string> =>
    unwrap(await platform.command(CreateSeason, { leagueId, name }, SYSTEM)).seasonId;
  const addStage = async (stage: Schema.StageCreateInput): Promise<string> =>
    unwrap(await platform.command(CreateStage, stage, SYSTEM)).stageId;
  async function playWeeks(from: number, before: number): Promise<void> {
    for (let week = from; week < before; week++) {
      await backstage.advanceTo(weeks.evening(week));
      await players.play();
    }
    await backstage.advanceTo(weeks.evening(before));
  }

  const first = { seasonId: await addSeason('Season 1') };
  const { starts, playoff, closes } = FIRST_SEASON;
  const divisionId = await addStage({
    ...first,
    name: 'Word RPS league',
    game: 'WORD_RPS',
    format: 'ROUND_ROBIN',
    // Nobody is here to settle a dead heat for the playoff, and seeding leaves none.
    tieBreaks: [...FORMATS.ROUND_ROBIN.defaultTieBreaks, 'SEED'],
    playerIds,
    calendar: weeks.calendar(starts),
  });
  await addStage({ ...first, ...SERIES, playerIds, rounds: 3, calendar: weeks.calendar(starts, 21) });
  await addStage({
    ...first,
    name: 'Playoff',
    game: 'WORD_RPS',
    format: 'KNOCKOUT',
    qualification: { stageIds: [divisionId], count: 4 },
    calendar: weeks.calendar(playoff),
  });
  unwrap(await platform.command(StartSeason, first, SYSTEM));
  await playWeeks(starts, closes);
  unwrap(await platform.command(CloseSeason, first, SYSTEM));

  await backstage.advanceTo(weeks.evening(CUP_WEEK));
  await playCup(backstage, players);

  await backstage.advanceTo(weeks.evening(SECOND_SEASON_STARTS));
  const second = { seasonId: await addSeason('Season 2') };
  for (const stage of laterStages(playerIds)) await addStage({ ...second, ...stage });
  unwrap(await platform.command(StartSeason, second, SYSTEM));
  await playWeeks(SECOND_SEASON_STARTS, LAST_WEEK);
  await players.play(OPENING_TURNS);
}
