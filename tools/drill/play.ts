import { foundLeague } from '@throwdown/testing';
import { Callers } from './callers';
import { Club } from './club';
import type { Site } from './site';

const NAMES = [...'ABCDEFGH'];
const THINK_MS = 800;
// So short that any outage takes a good part of a round.
const CLOCK = { timing: { secondsPerThrow: 3 } };

/** Keeps matches and seasons going in a site's leagues, until told to finish. */
export class Play {
  private readonly tables: Promise<void>[] = [];
  private held: Promise<unknown> = Promise.resolve();
  private finishing = false;

  private constructor(
    private readonly site: Site,
    readonly callers: Callers,
    readonly clubs: readonly Club[],
    private readonly fail: (error: unknown) => void,
  ) {}

  static async start(
    site: Site,
    seed: string,
    leagues: number,
    fail: (error: unknown) => void,
  ): Promise<Play> {
    const callers = new Callers(site);
    const found = async (): Promise<Club> =>
      new Club(site, callers, await foundLeague(site.parts.apis[0].url, NAMES));
    const play = new Play(site, callers, await Promise.all(Array.from({ length: leagues }, found)), fail);
    play.clubs.forEach((club, index) => play.seat(club, `${seed}.${index}`));
    return play;
  }

  /** Waits until each api has acknowledged a throw that was sent from now on. */
  async everyApiTakesThrows(): Promise<void> {
    const since = Date.now();
    await this.site.waitFor('every api to take a throw', () =>
      this.site.parts.apis.every(({ url }) => (this.callers.tookThrowAt.get(url) ?? 0) > since),
    );
  }

  /** Holds back the matches that have no clock, so that the log stands still for long enough to be caught up with. */
  async during(lull: Promise<void>): Promise<void> {
    this.held = lull.catch(() => undefined);
    await lull;
  }

  add(table: Promise<void>): void {
    this.tables.push(table.catch(this.fail));
  }

  /** Starts nothing new, and waits for every match and season to end. */
  async finish(): Promise<void> {
    this.finishing = true;
    let done = false;
    void Promise.all(this.tables).then(() => (done = true));
    await this.site.waitFor('every match and season to end', () => done);
  }

  private seat(club: Club, seed: string): void {
    const { members } = club;
    const brisk = { thinkMs: THINK_MS, ready: () => this.held };
    const slow = { thinkMs: 2500, hurried: true };
    const match =
      (game: string, size: number, terms: object, manner: Parameters<Club['playMatch']>[2]) =>
      async (each: string): Promise<void> =>
        club.playMatch(await club.startMatch(game, members.slice(0, size), terms), each, manner);

    const tables = [
      (each: string) => club.playSeason(each, members.slice(0, 4), { ...brisk, thinkMs: THINK_MS / 2 }),
      match('DIPLOMATIC_RPS', 8, { closeEarly: true }, brisk),
      match('DIPLOMATIC_RPS', 8, { closeEarly: false }, { ...brisk, hurried: true, closedByOrganizer: true }),
      match('DIPLOMATIC_RPS', 4, CLOCK, { ...slow, absent: members[0] }),
      match('CLASSIC_RPS', 2, { ...CLOCK, settings: { throws: 3 } }, slow),
    ];
    tables.forEach((table, index) => this.add(this.repeat(table, `${seed}.${index}`)));
  }

  private async repeat(table: (seed: string) => Promise<void>, seed: string): Promise<void> {
    for (let count = 0; !this.finishing; count++) await table(`${seed}.${count}`);
  }
}
