import { execFile } from 'node:child_process';
import { Readable } from 'node:stream';
import { sql } from '@throwdown/database';
import { seedDemo } from '@throwdown/demo';
import { TestSite } from '@throwdown/test-site';
import { verifyLeague, verifySite } from '@throwdown/verification';

let site;
let league;
let matchId;
let lines;

beforeAll(async () => {
  site = await TestSite.start();
  await seedDemo(site.platform);
  league = await site.league(['Ann', 'Bo', 'Cy']);
  const { Ann, Bo, Cy } = league.players;
  const input = {
    leagueId: league.id,
    game: 'DIPLOMATIC_RPS',
    playerIds: [Ann, Bo, Cy].map((each) => each.playerId),
  };
  matchId = (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
  for (const [player, choice] of [
    [Cy, 'P'],
    [Cy, 'S'],
    [Ann, 'R'],
    [Bo, 'R'],
  ])
    await player.mutate('throwSubmit', { matchId, round: 1, choice });
  await Ann.mutate('throwSubmit', { matchId, round: 2, choice: 'PAPER' });
  await site.settle();
  lines = (await (await fetch(`${site.url}/leagues/${league.slug}/events.ndjson`)).text())
    .trimEnd()
    .split('\n');
});
afterAll(() => site.stop());

const problemIn = async (changed) => (await verifyLeague(Readable.from(changed))).problem;
const lineOf = (text) => lines.findIndex((line) => line.includes(text));

test('the demo league holds, and gives the published rating', async () => {
  const { problem, ratings } = await verifySite(`${site.url}/leagues/demo/ratings`);
  expect(problem).toBeNull();
  expect(ratings.map(({ exact }) => exact)).toContain('2231/336');
});

test('a match under way holds, in a file with repeats and on its page', async () => {
  const findings = await verifyLeague(
    Readable.from([`\uFEFF${lines[0]}`, ...lines.slice(1, 9), '', ...lines.slice(4)]),
  );
  expect(findings).toMatchObject({ problem: null, events: lines.length, matches: 1, commitments: 3 });
  expect(findings.ratings.map(({ exact }) => exact)).toEqual(['1/2', '1/2', '-1']);
  expect(
    await site.visitor.query(`{ matchVerification(matchId: "${matchId}") { holds problem commitments } }`),
  ).toEqual({
    matchVerification: { holds: true, problem: null, commitments: 3 },
  });
});

test('the first thing that does not hold is named', async () => {
  const at = lineOf('"choice":"SCISSORS"');
  expect(await problemIn(lines.with(at, lines[at].replace('SCISSORS', 'PAPER')))).toBe(
    `Event ${at + 1}, in match ${matchId}: PAPER is not what player ${league.players.Cy.playerId} last sealed in round 1.`,
  );
  expect(await problemIn(lines.toSpliced(at, 1))).toBe(`Event ${at + 1} is missing.`);
  expect(await problemIn(lines.slice(0, at))).toContain('stop in mid-decision');
  expect(await problemIn(lines.map((line) => line.replace('"survivors":2', '"survivors":1')))).toMatch(
    /the rules give RoundClosed .*"survivors":2.*the log has .*"survivors":1/,
  );
  expect(await problemIn(lines.map((line) => line.replace('"tally":', '"sum":')))).toContain(
    'its tally is malformed',
  );
  await expect(problemIn([lines[0], 'name,throw'])).rejects.toThrow('Line 2 is not a Throwdown event');
});

test('terms that no match can have are named', async () => {
  const { Ann, Bo } = league.players;
  const at = lineOf('throwdown.match.started.v1');
  const problemWith = (from, to) => problemIn(lines.with(at, lines[at].replace(from, to)));
  expect(await problemWith(Bo.playerId, Ann.playerId)).toContain('two or more players, each named once');
  expect(await problemWith('ANTES', 'GLICKO_2')).toContain('its rules do not rate by GLICKO_2');
});

test('an event of a newer version is not guessed at', async () => {
  const at = lineOf('throwdown.round.closed.v1');
  const newer = JSON.stringify({ ...JSON.parse(lines[at]), dataversion: 2 });
  await expect(problemIn(lines.with(at, newer))).rejects.toThrow('A RoundClosed event has version 2');
});

test('the program catches a site whose table is not what its events give', async () => {
  const { playerId } = league.players.Cy;
  await site.db.query(sql`delete from ratings where player_id = ${playerId}`);
  const args = ['--import', 'tsx', 'apps/cli/main.ts', 'verify', `${site.url}/leagues/${league.slug}`];
  const run = await new Promise((resolve) =>
    execFile(process.execPath, args, (error, stdout) => resolve([error?.code, stdout])),
  );
  expect(run).toEqual([
    1,
    `Does not hold. The events give -1 as the DIPLOMATIC_RPS rating of player ${playerId}, and the site shows none.\n`,
  ]);
});
