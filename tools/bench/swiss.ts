import { SYSTEM } from '@throwdown/access';
import { pairSwiss, type SwissPlayer } from '@throwdown/competition';
import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '@throwdown/kernel';
import { CreateSeason, CreateStage } from '@throwdown/seasons';
import type { Environment } from '@throwdown/settings';
import { Club } from './club';
import type { Finding } from './findings';
import { type Lab, openPlatform } from './lab';
import { check, inTurn, timed } from './measure';
import { loadPeer } from './peers/load';
import { Visitor } from './visitor';

const ROUND = 5;
const START =
  'mutation ($stageId: ID!) { stageStart(input: { stageId: $stageId }) { userErrors { message } } }';
const COUNT = 'query ($slug: String!) { league(slug: $slug) { matches(first: 0) { totalCount } } }';

type Field = readonly SwissPlayer<string>[];

interface Peer {
  Swiss(players: readonly object[], round: number): { player2: string | null }[];
}

export async function* swiss(lab: Lab): AsyncIterable<Finding> {
  const entrants = lab.scaled(500) * 2;
  yield await pairing(entrants);
  yield await starting(lab, 'on PostgreSQL', await lab.newDatabase(), entrants);
  yield await starting(lab, 'embedded', { DATA_DIR: lab.path() }, entrants);
}

async function pairing(entrants: number): Promise<Finding> {
  const { Swiss } = await loadPeer<Peer>('tournament-pairings');
  const field = fieldAfter(entrants, ROUND - 1);
  const theirField = (): object[] =>
    field.map(({ id, points, opponents, hadBye }) => ({
      id,
      score: points,
      avoid: [...opponents],
      receivedBye: hadBye,
    }));
  const time = (pair: () => readonly unknown[]): Promise<number> =>
    timed(() => check(pair().length === entrants / 2, 'everyone to be paired'));
  const samples = await inTurn(
    { runs: 3, warmUps: 0 },
    {
      ours: () => time(() => pairSwiss(field).pairs),
      baseline: () => time(() => Swiss(theirField(), ROUND)),
    },
  );
  return {
    name: 'Pairing a Swiss round, against tournament-pairings',
    unit: 'ms',
    ...samples,
    target: { atMost: 1 },
  };
}

/** Asks one process, which is both api and worker, again and again how many matches it has started. */
async function starting(lab: Lab, where: string, settings: Environment, entrants: number): Promise<Finding> {
  const platform = await openPlatform(settings);
  const club = await Club.found(platform, entrants);
  const { leagueId, slug, playerIds } = club;
  await club.signIn();
  const { seasonId } = unwrap(await platform.command(CreateSeason, { leagueId, name: 'Season' }, SYSTEM));
  const stage = { seasonId, name: 'Swiss', game: 'WORD_RPS', format: 'SWISS', playerIds } as const;
  const stageIds = [];
  while (stageIds.length < 3)
    stageIds.push(unwrap(await platform.command(CreateStage, stage, SYSTEM)).stageId);
  await platform.close();

  const site = await lab.start('serve --no-portal', settings);
  const visitor = new Visitor(lab, site.url);
  const bystander = new Visitor(lab, site.url, '192.0.2.1');
  const ask = (): Promise<string> => bystander.send(COUNT, { slug }, 'totalCount');
  await ask();
  const [longest, whole]: [number[], number[]] = [[], []];
  for (const [index, stageId] of stageIds.entries()) {
    const waits: number[] = [];
    const poll = async (): Promise<void> => {
      for (let answer = ''; !answer.includes(`:${((index + 1) * entrants) / 2}}`); await sleep(10))
        waits.push(await timed(async () => (answer = await ask())));
    };
    whole.push(
      await timed(() => Promise.all([visitor.send(START, { stageId }, '[]', playerIds[0]), poll()])),
    );
    longest.push(Math.max(...waits));
  }
  await site.service.stop();
  const name = `Longest wait of a request while a Swiss round starts, against the whole start, ${where}`;
  return { name, unit: 'ms', ours: longest, baseline: whole };
}

/** The same results in every run: a tenth are draws, and the upper player wins a little over half of the rest. */
function fieldAfter(entrants: number, rounds: number): Field {
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  let field: Field = Array.from({ length: entrants }, (_, index) => {
    return { id: `p${index}`, points: 0, opponents: [], hadBye: false };
  });
  for (let round = 0; round < rounds; round++) {
    const games = new Map<string, { opponent: string; points: number }>();
    for (const [upper, lower] of pairSwiss(field).pairs) {
      const luck = random();
      const points = luck < 0.1 ? 0.5 : Number(luck < 0.6);
      games.set(upper, { opponent: lower, points }).set(lower, { opponent: upper, points: 1 - points });
    }
    field = field.map((player) => {
      const game = games.get(player.id);
      if (!game) return { ...player, points: player.points + 1, hadBye: true };
      return {
        ...player,
        points: player.points + game.points,
        opponents: [...player.opponents, game.opponent],
      };
    });
  }
  return field;
}
