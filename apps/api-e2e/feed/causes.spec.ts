import { TestSite } from '@throwdown/test-site';
import { Club } from '../seasons/fixtures/club';

let site;
let club;

beforeAll(async () => (site = await TestSite.start()));
beforeEach(async () => (club = await Club.found(site, ['Cy', 'Di'], ['Ann', 'Bo'])));
afterAll(() => site.stop());

/** The events that an action leads to, as they are published. */
async function eventsOf(action) {
  await site.settle();
  const [before] = await site.platform.log.heads([club.league.id]);
  await action();
  await site.settle();
  const file = await (await fetch(`${site.url}/leagues/${club.league.slug}/events.ndjson`)).text();
  return file
    .trimEnd()
    .split('\n')
    .slice(before)
    .map((line) => JSON.parse(line));
}

/** The commands of each request, in order. */
function commandsByRequest(events) {
  expect(events.filter(({ command, correlationid }) => !command || !correlationid)).toEqual([]);
  const requests = [...new Set(events.map(({ correlationid }) => correlationid))];
  return requests.map((id) => [
    ...new Set(events.filter((event) => event.correlationid === id).map(({ command }) => command)),
  ]);
}

test('the throw that ends a fixture and what its stage does next share a request', async () => {
  const options = { game: 'CLASSIC_RPS', play: { settings: { target: 1 } } };
  const started = await eventsOf(() => club.start('KNOCKOUT', ['Ann', 'Bo'], options));
  const { matchId } = started.find(({ type }) => type === 'throwdown.match.started.v1').data;
  const events = await eventsOf(async () => {
    await club.league.players.Ann.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
    await club.league.players.Bo.mutate('throwSubmit', { matchId, round: 1, choice: 'PAPER' });
  });
  expect(commandsByRequest(events)).toEqual([['SubmitThrow'], ['SubmitThrow', 'RunStage']]);
});

test('so do a merge and its effect on a stage', async () => {
  await club.draft('ROUND_ROBIN', ['Ann', 'Di']);
  const events = await eventsOf(() =>
    club.do('playersMerge', { playerId: club.id('Cy'), duplicateId: club.id('Di') }),
  );
  expect(commandsByRequest(events)).toEqual([['MergePlayers', 'FollowRoster']]);
});

test('so do an offer, a bot’s acceptance and its first throw', async () => {
  const leagueId = club.league.id;
  const { players } = await club.do('botsAdd', { leagueId }, 'players { id }');
  const offer = { leagueId, game: 'CLASSIC_RPS', opponentId: players[0].id };
  const events = await eventsOf(() => club.league.players.Ann.mutate('offerCreate', offer));
  expect(commandsByRequest(events)).toEqual([['MakeOffer', 'AcceptOffer', 'SubmitThrow']]);
});
