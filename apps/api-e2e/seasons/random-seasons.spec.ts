import { type Data, TestSite } from '@throwdown/test-site';
import { verifySite } from '@throwdown/verification';
import fc from 'fast-check';
import { Club, DAY, weekly } from './fixtures/club';

const SEASONS = Number(process.env['RANDOM_SEASONS'] ?? 6);
const NAMES = 'ABCDEFGHIJK';
const STAGES = `stages { id status roundCount qualification { stages { status } }
  entrants(first: 20) { nodes { status player { id } } }
  first: round(number: 1) { opensAt }
  rounds(first: 30) { nodes { closesAt } }
  fixtures(first: 60) { nodes { id status opensAt closesAt keepOrReplay players { id } match { id meeting { opensAt closesAt } } } } }`;

let site: TestSite;
// The clocks go forward in London at the end of March.
beforeAll(async () => (site = await TestSite.start({ now: '2027-03-15T00:00:00Z' })));
afterAll(() => site.stop());

const inDays = (days: number) => new Date(site.clock.now() + days * DAY).toISOString();
const calendar = (days: number) => ({ ...weekly(site, days), timeZone: 'Europe/London' });
const isOpen = ({ status }: Data) => status === 'SCHEDULED' || status === 'PLAYING';
const scoresOf = ({ players }: Data, winner: number) =>
  players.map(({ id }: Data, side: number) => ({ playerId: id, points: side === winner % 2 ? 2 : 0 }));

/** Two divisions and a playoff, in the hands of an organizer who does whatever the dice say. */
class Season {
  stages: Data[] = [];
  readonly done: string[] = [];
  private begun = false;

  constructor(readonly club: Club) {}

  async start(formats: string[], sizes: number[], count: number): Promise<void> {
    const stageIds = [];
    for (const [tier, format] of formats.entries())
      stageIds.push(
        await this.club.start(format, NAMES.slice(5 * tier, 5 * tier + sizes[tier]!), {
          calendar: calendar(0),
        }),
      );
    await this.club.draft('KNOCKOUT', '', { qualification: { stageIds, count }, calendar: calendar(14) });
    await this.look();
  }

  /** A refusal is an answer too: the dice do not know the rules. */
  async try(mutation: string, input: object): Promise<void> {
    const { userErrors } = await this.club.organizer.attempt(mutation, input);
    if (userErrors.length === 0) this.done.push(mutation);
    await site.settle();
  }

  async act(kind: number, picks: number[]): Promise<void> {
    const pick = <T>(items: T[], die: number): T | undefined => items[picks[die]! % items.length];
    const { club } = this;
    const stage = pick(
      this.stages.filter(({ status }) => status !== 'WAITING'),
      0,
    );
    const [stageId, { seasonId }, days] = [stage.id, club, 1 + (picks[2]! % 9)];
    const entrant = (wanted: (status: string) => boolean, die = 1) =>
      pick<Data>(
        stage.entrants.nodes.filter(({ status }: Data) => wanted(status)),
        die,
      )?.player.id ?? '';
    const fixture = (wanted: (fixture: Data) => boolean) =>
      pick<Data>(stage.fixtures.nodes.filter(wanted), 1) ?? { id: '', players: [] };
    const [playerId, anyone] = [entrant((status) => status === 'ACTIVE'), club.id(pick([...NAMES], 2)!)];
    const [playing, played] = ['PLAYING', 'PLAYED'].map((wanted) =>
      fixture(({ status }) => status === wanted),
    );
    const acts: [string, object][] = [
      ['fixtureMove', { fixtureId: fixture(isOpen).id, opensAt: inDays(days - 2) }],
      ['stagePause', { stageId, until: inDays(days / 2) }],
      ['seasonPause', { seasonId, until: inDays(days) }],
      ['seasonResume', { seasonId }],
      ['stageExtend', { stageId, days }],
      ['seasonExtend', { seasonId, days }],
      ['deadlineExtend', { matchId: playing.match?.id ?? '', until: inDays(7 + days) }],
      ['entrantWithdraw', { stageId, playerId }],
      ['entrantReinstate', { stageId, playerId: entrant((status) => status !== 'ACTIVE') }],
      ['entrantSubstitute', { stageId, playerId, substituteId: anyone }],
      ['entrantAdd', { stageId, playerId: anyone }],
      ['stageRoundsSet', { stageId, rounds: 1 + (days % 4) }],
      ['pairingsSwap', { stageId, playerId, otherId: entrant((status) => status === 'ACTIVE', 2) }],
      [
        'resultCorrect',
        { matchId: played.match?.id ?? '', scores: scoresOf(played, days), reason: 'By the dice' },
      ],
      ['resultRecord', { matchId: playing.match?.id ?? '', scores: scoresOf(playing, days) }],
    ];
    // Results and the passing of time come up three times as often as the rest.
    const [mutation, input] = [...acts, acts.at(-1), acts.at(-1)][kind] ?? [];
    await (mutation && input ? this.try(mutation, input) : site.advance(days * DAY));
    await this.look();
    // Left to the dice, few withdrawals would be undone.
    if (mutation === 'entrantWithdraw' && days > 4)
      await this.act(
        acts.findIndex(([name]) => name === 'entrantReinstate'),
        picks,
      );
  }

  /** Reads the season, and checks all that must hold at every moment. */
  async look(): Promise<void> {
    this.stages = (await this.club.season(STAGES)).stages;
    const now = inDays(0);
    for (const { status, fixtures } of this.stages) {
      for (const { opensAt, closesAt, match } of fixtures.nodes.filter(
        (each: Data) => each.status === 'PLAYING',
      ))
        expect(match.meeting).toEqual({ opensAt: opensAt > now ? opensAt : null, closesAt });
      if (status === 'RUNNING')
        expect(
          fixtures.nodes.filter((each: Data) => each.status === 'PLAYING' && each.closesAt <= now),
        ).toEqual([]);
    }

    const [playoff, divisions] = [
      this.stages.at(-1),
      this.stages.slice(0, -1).filter(({ status }) => status !== 'FINISHED'),
    ];
    if (playoff.status === 'WAITING') {
      const ends = divisions.flatMap(({ rounds, fixtures }) => [
        rounds.nodes.at(-1),
        ...fixtures.nodes.filter(isOpen),
      ]);
      expect(ends.filter(({ closesAt }) => closesAt > playoff.first.opensAt)).toEqual([]);
    }
    const begun = playoff.fixtures.nodes.some(({ match }: Data) => match);
    if (begun && !this.begun) expect(divisions).toEqual([]);
    this.begun = begun;
  }

  /** Does only what the desk asks for, and lets time do the rest. */
  async finish(): Promise<void> {
    for (let week = 0; week < 40 && this.stages.some(({ status }) => status !== 'FINISHED'); week++) {
      await this.settle(
        (await this.club.season('deadHeats { settledBy stage { id } players { id } }')).deadHeats,
      );
      await site.advance(7 * DAY);
      await this.look();
      // Too few may be left to go through.
      const playoff = this.stages.at(-1);
      if (playoff.status === 'DRAFT') await this.try('stageDelete', { stageId: this.stages.pop().id });
    }
    for (const { id: fixtureId, keepOrReplay } of this.stages.flatMap(({ fixtures }) => fixtures.nodes))
      if (keepOrReplay) await this.club.do('fixtureKeep', { fixtureId });
    await this.club.do('seasonClose', { seasonId: this.club.seasonId });
  }

  async copy(): Promise<void> {
    const input = {
      seasonId: this.club.seasonId,
      startDate: inDays(7).slice(0, 10),
      divisionIds: this.stages.slice(0, 2).map(({ id }) => id),
    };
    const { seasonCopyPreview } = await this.club.organizer.query(
      'query ($input: SeasonCopyPreviewInput!) { seasonCopyPreview(input: $input) { deadHeats { settledBy stage { id } players { id } } } }',
      { input },
    );
    await this.settle(seasonCopyPreview.deadHeats);
    const { season } = await this.club.do(
      'seasonCopy',
      { ...input, name: 'Next' },
      'season { id stages { entrants { nodes { player { id } } } } }',
    );
    const ids = season.stages.flatMap(({ entrants }: Data) =>
      entrants.nodes.map(({ player }: Data) => player.id),
    );
    expect(new Set(ids).size).toBe(ids.length);
    const { season: started } = await this.club.do(
      'seasonStart',
      { seasonId: season.id },
      'season { stages { id status } }',
    );
    // Or it would go on being played through the seasons that follow.
    for (const { id: stageId } of started.stages.toReversed()) {
      await this.try('stageDelete', { stageId });
      await this.try('stageFinish', { stageId });
    }
  }

  private async settle(heats: Data[]): Promise<void> {
    for (const { stage, players } of heats.filter(({ settledBy }) => !settledBy))
      await this.club.do('deadHeatSettle', {
        stageId: stage.id,
        playerIds: players.map(({ id }: Data) => id).reverse(),
      });
  }
}

test(
  'whatever an organizer does, dates are enforced as published, a playoff waits for its divisions, the season ends, its copy starts, and both verify',
  async () => {
    const pair = <T>(each: fc.Arbitrary<T>) => fc.tuple(each, each);
    const acts = fc.array(fc.tuple(fc.nat(19), fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99))), {
      minLength: 24,
      maxLength: 24,
    });
    const done = new Set<string>();
    await fc.assert(
      fc.asyncProperty(
        pair(fc.constantFrom('ROUND_ROBIN', 'SWISS')),
        pair(fc.integer({ min: 3, max: 5 })),
        fc.integer({ min: 2, max: 5 }),
        acts,
        async (formats, sizes, count, steps) => {
          const season = new Season(await Club.found(site, NAMES));
          await season.start(formats, sizes, count);
          for (const [kind, picks] of steps) await season.act(kind, picks);
          await season.finish();
          await season.copy();
          expect((await verifySite(`${site.url}/leagues/${season.club.league.slug}`)).problem).toBeNull();
          for (const mutation of season.done) done.add(mutation);
        },
      ),
      { seed: 1, numRuns: SEASONS, unbiased: true, endOnFailure: true },
    );
    expect([...done]).toEqual(
      expect.arrayContaining([
        'fixtureMove',
        'stagePause',
        'seasonPause',
        'stageExtend',
        'seasonExtend',
        'entrantWithdraw',
        'entrantReinstate',
        'entrantSubstitute',
        'entrantAdd',
        'resultCorrect',
      ]),
    );
  },
  SEASONS * 30_000,
);
