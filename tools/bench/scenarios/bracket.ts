import { SYSTEM } from '@throwdown/access';
import { openMatches, playersIn, type Stage, stages } from '@throwdown/competition';
import { Consumers } from '@throwdown/consumers';
import { unwrap } from '@throwdown/kernel';
import { RecordResult } from '@throwdown/matches';
import type { Platform } from '@throwdown/runtime';
import { CreateSeason, CreateStage, fixtureResults, StartSeason } from '@throwdown/seasons';
import { Club } from '../club';
import type { Finding } from '../findings';
import { type Lab, tidy } from '../lab';
import { check, timed } from '../measure';

const RESULTS = 40;
const WARM_UPS = 10;

/** Each is in milliseconds from the moment that the result is sent. */
const MOMENTS = {
  recorded: 'A result in a bracket of 2,000 being recorded, against one of 200',
  movedOn: 'Until both players have moved on, and any next match has started',
  ranked: 'Until the placings, the overall table and the ratings are stored too',
};
type Sample = Record<keyof typeof MOMENTS, number>;

/** Starts a double elimination, and gives a function that records one more of its results. */
async function cup(platform: Platform, size: number): Promise<() => Promise<Sample>> {
  const club = await Club.found(platform, size);
  const { leagueId, playerIds } = club;
  const { seasonId } = unwrap(await platform.command(CreateSeason, { leagueId, name: 'Season' }, SYSTEM));
  const input = {
    seasonId,
    name: 'Cup',
    game: 'CLASSIC_RPS',
    format: 'DOUBLE_ELIMINATION',
    playerIds,
  } as const;
  const { stageId } = unwrap(await platform.command(CreateStage, input, SYSTEM));
  unwrap(await platform.command(StartSeason, { seasonId }, SYSTEM));
  await club.settle();
  const reactor = new Consumers(platform, platform, [], [fixtureResults]);
  const load = async (): Promise<Stage> => (await platform.log.load(stages, [stageId]))[0]?.state as Stage;

  return async () => {
    const [open] = openMatches(await load());
    if (!open) throw new Error('The bracket has no match left.');
    const { fixture, matchId } = open;
    const scores = playersIn(fixture).map((playerId, side) => ({ playerId, points: 2 * side }));
    const recorded = await timed(async () =>
      unwrap(await platform.command(RecordResult, { matchId, scores }, SYSTEM)),
    );
    const movedOn = recorded + (await timed(() => reactor.follow(leagueId)));
    const next = (await load()).fixtures.filter(({ id }) => fixture.nextIds.includes(id)).flatMap(playersIn);
    check(
      scores.every(({ playerId }) => next.includes(playerId)),
      'both players to have moved on',
    );
    return { recorded, movedOn, ranked: movedOn + (await timed(() => club.settle())) };
  };
}

export async function* bracket(lab: Lab): AsyncIterable<Finding> {
  const platform = await lab.open(await lab.newDatabase());
  const [large, small] = [await cup(platform, 200 + lab.scaled(1800)), await cup(platform, 200)];
  await tidy(platform.db);
  const samples: [Sample, Sample][] = [];
  for (let result = 0; result < WARM_UPS + lab.scaled(RESULTS); result++)
    samples.push([await large(), await small()]);
  const kept = samples.slice(WARM_UPS);
  for (const [moment, name] of Object.entries(MOMENTS) as [keyof Sample, string][]) {
    const [ours, baseline] = [kept.map((pair) => pair[0][moment]), kept.map((pair) => pair[1][moment])];
    yield { name, unit: 'ms', ours, baseline, target: { atMost: 2 } };
  }
}
