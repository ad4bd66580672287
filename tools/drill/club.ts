import { pick, type Random, seededRandom } from '@throwdown/random';
import type { Data, Member, TestLeague } from '@throwdown/testing';
import type { Callers } from './callers';
import { between } from './plan';
import type { Site } from './site';

const HANDS = ['ROCK', 'PAPER', 'SCISSORS'];
const LETTERS = [...'ABCDELMNOPRSTUW'];
/** What a player is told whom a deadline or an organizer has overtaken. */
const TOO_LATE = ['WRONG_ROUND', 'ELIMINATED', 'MATCH_FINISHED'];

const MATCH = `query ($id: ID!) { match(id: $id) {
  game wait { kind round } seats(first: 20, remaining: true) { nodes { toMove player { id } } }
} }`;

const SEASON = `query ($id: ID!) { season(id: $id) { stages {
  status fixtures(first: 20, finished: false) { nodes { match { id finished } } }
} deadHeats { line settledBy players { id } } } }`;

export interface Manner {
  /** The longest that a player thinks. */
  readonly thinkMs: number;
  /** A clock or an organizer may close a round on a player. */
  readonly hurried?: boolean;
  /** The organizer closes each round, racing the throws. */
  readonly closedByOrganizer?: boolean;
  /** This player never throws. */
  readonly absent?: Member;
  /** Play waits for it before each round. */
  readonly ready?: () => Promise<unknown>;
}

/** One league's people at play. Every throw that the site acknowledges goes into the ledger. */
export class Club {
  readonly members: readonly Member[];

  constructor(
    private readonly site: Site,
    private readonly callers: Callers,
    readonly league: TestLeague<string>,
  ) {
    this.members = Object.values(league.players);
  }

  async startMatch(game: string, players: readonly Member[], terms: object = {}): Promise<string> {
    const input = { leagueId: this.league.id, game, playerIds: idsOf(players), ...terms };
    return (await this.organize('matchStart', input, 'match { id }')).match.id;
  }

  async throw(
    player: Member,
    matchId: string,
    round: number,
    choice: string,
    hurried = false,
  ): Promise<void> {
    const input = { matchId, round, choice };
    const taken = await this.callers.mutate(
      player,
      'throwSubmit',
      input,
      'commitment',
      hurried ? TOO_LATE : [],
    );
    if (taken)
      this.site.ledger.throws.push({ ...input, playerId: player.playerId, commitment: taken.commitment });
  }

  /** Plays a match to its end. The same seed gives each player the same throws. */
  async playMatch(matchId: string, seed: string, manner: Manner): Promise<void> {
    for (let played = 0; ;) {
      await manner.ready?.();
      const { game, wait, seats } = (await this.callers.query(MATCH, { id: matchId })).match;
      if (!wait) return;
      const { kind, round } = wait;
      const toMove = seats.nodes.flatMap((seat: Data) => (seat.toMove ? seat.player.id : []));
      const players = this.members.filter((each) => toMove.includes(each.playerId) && each !== manner.absent);

      if (kind === 'LAST_CALL') {
        await this.callers.mutate(players[0] ?? {}, 'challengeRaise', { matchId, round: round - 1 });
      } else if (round === played) {
        await this.site.pause(250);
      } else {
        played = round;
        const moves = players.map(async (player) => {
          const random = seededRandom(seed, round, this.members.indexOf(player));
          await this.site.pause(between(0, manner.thinkMs, random));
          await this.throw(player, matchId, round, choose(game, random), manner.hurried);
        });
        if (manner.closedByOrganizer) moves.push(this.close(matchId, round, manner.thinkMs));
        await Promise.all(moves);
      }
    }
  }

  /** A group stage that feeds a knockout. Its rounds open only if the workers' reactors do their part. */
  async playSeason(seed: string, players: readonly Member[], manner: Manner): Promise<void> {
    const random = seededRandom(seed);
    const name = `Season ${seed}`;
    const { season } = await this.organize(
      'seasonCreate',
      { leagueId: this.league.id, name },
      'season { id }',
    );
    const seasonId = season.id;
    const addStage = async (input: object): Promise<string> =>
      (await this.organize('stageCreate', { seasonId, ...input }, 'stage { id }')).stage.id;
    const groupId = await addStage({
      name: 'Group',
      game: 'WORD_RPS',
      format: pick(['ROUND_ROBIN', 'SWISS'], random),
      playerIds: idsOf(players),
      play: { settings: { defence: 'AUTOMATIC' } },
    });
    const qualification = { stageIds: [groupId], count: 2 };
    await addStage({ name: 'Final', game: 'CLASSIC_RPS', format: 'KNOCKOUT', qualification });
    await this.organize('seasonStart', { seasonId });

    for (let played = 0; ;) {
      const { stages, deadHeats } = (await this.callers.query(SEASON, { id: seasonId })).season;
      if (stages.every(({ status }: Data) => status === 'FINISHED')) break;
      for (const { line, settledBy, players: level } of deadHeats) {
        if (line === 'PLAYOFF' && !settledBy)
          await this.organize('deadHeatSettle', {
            stageId: groupId,
            playerIds: level.map(({ id }: Data) => id),
          });
      }
      const open: Data[] = stages
        .flatMap(({ fixtures }: Data) => fixtures.nodes)
        .flatMap(({ match }: Data) => (match && !match.finished ? match : []));
      await Promise.all(open.map(({ id }) => this.playMatch(id, `${seed}.${played++}`, manner)));
      await this.site.pause(300);
    }
    await this.organize('seasonClose', { seasonId });
  }

  private async close(matchId: string, round: number, afterMs: number): Promise<void> {
    await this.site.pause(afterMs * 0.9);
    await this.organize('roundClose', { matchId, round });
  }

  private organize(name: string, input: object, selection = ''): Promise<Data> {
    return this.callers.mutate(this.league.organizer, name, input, selection);
  }
}

function choose(game: string, random: Random): string {
  return pick(game === 'WORD_RPS' ? LETTERS : HANDS, random);
}

function idsOf(players: readonly Member[]): string[] {
  return players.map(({ playerId }) => playerId);
}
