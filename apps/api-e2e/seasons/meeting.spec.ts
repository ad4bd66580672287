import { HOUR } from '@throwdown/kernel';
import { type Data, TestSite, until } from '@throwdown/test-site';
import { Club, DAY, weekly } from './fixtures/club';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start({ now: '2027-01-04T09:00:00Z' })));
afterAll(() => site.stop());

const inDays = (days: number): string => new Date(site.clock.now() + days * DAY).toISOString();
const read = async (matchId: string, selection: string, as = site.visitor): Promise<Data> =>
  (await as.query(`{ match(id: "${matchId}") { ${selection} } }`)).match;
const agreedAt = async (matchId: string): Promise<string | null> =>
  (await read(matchId, 'meeting { agreedAt }')).meeting.agreedAt;
const download = async (address: string): Promise<string> =>
  (await (await fetch(address.replace('http://throwdown.test', site.url))).text()).replaceAll('\r\n ', '');

/** A weekly round robin, in which A meets D now and B next week. */
async function season() {
  const club = await Club.found(site, 'E', [...'ABCD']);
  const stageId = await club.start('ROUND_ROBIN', 'ABCD', { calendar: weekly(site) });
  const matchId = (await club.fixture(stageId, 'AD')).match.id;
  const next = await club.fixture(stageId, 'AB');
  const { A, B, D } = club.league.players;
  async function agree(at: string): Promise<void> {
    await A.mutate('matchTimePropose', { matchId, at });
    await D.mutate('matchTimeAccept', { matchId, at });
  }
  return { club, stageId, matchId, next, A, B, D, agree };
}

test('an agreed time is in both feeds and in a file, and a new one takes its place', async () => {
  const { club, matchId, agree } = await season();
  const eventsIn = async (): Promise<(string[] | undefined)[]> => {
    const players = await Promise.all(
      [...'ADB'].map((name) => site.visitor.query(`{ player(id: "${club.id(name)}") { calendarUrl } }`)),
    );
    const sources = [
      (await read(matchId, 'meeting { calendarUrl }')).meeting,
      await club.season('calendarUrl'),
      ...players.map(({ player }) => player),
    ];
    const files = await Promise.all(sources.map(({ calendarUrl }) => download(calendarUrl)));
    return files.map((file) =>
      new RegExp(`UID:${matchId}-time@.*?END:VEVENT`, 's').exec(file)?.[0].split('\r\n'),
    );
  };
  for (const [sequence, day] of ['06', '07'].entries()) {
    await agree(`2027-01-${day}T19:00:00Z`);
    const event = expect.arrayContaining([
      `SEQUENCE:${sequence}`,
      `DTSTART:202701${day}T190000Z`,
      'TRIGGER:-PT15M',
    ]);
    expect(await eventsIn()).toEqual([event, event, event, event, undefined]);
  }
});

test('a feed with no events still has a component', async () => {
  const club = await Club.found(site, '');
  const feed = await download((await club.season('calendarUrl')).calendarUrl);
  expect(feed.match(/^(BEGIN|END):\w+/gm)).toEqual([
    'BEGIN:VCALENDAR',
    'BEGIN:VTIMEZONE',
    'BEGIN:STANDARD',
    'END:STANDARD',
    'END:VTIMEZONE',
    'END:VCALENDAR',
  ]);
  // No property of the calendar may follow a component.
  expect(feed).toMatch(/\r\nEND:VTIMEZONE\r\nEND:VCALENDAR\r\n$/);
  expect(feed).not.toMatch(/[^\r]\n|\r\n\r\n/);
});

test('a request for more time waits on the desk, and granting it moves the fixture too', async () => {
  const { club, stageId, matchId, A } = await season();
  const waiting = async (): Promise<Data[]> =>
    (await club.read('timeRequests { nodes { id } }')).timeRequests.nodes;
  await A.mutate('moreTimeRequest', { matchId });
  await site.settle();
  expect(await waiting()).toEqual([{ id: matchId }]);

  await club.do('moreTimeAnswer', { matchId, grant: true });
  const closesAt = '2027-01-14T00:00:00.000Z';
  expect([await waiting(), (await club.fixture(stageId, 'AD')).closesAt]).toEqual([[], closesAt]);
  expect((await read(matchId, 'wait { deadline }')).wait.deadline).toBe(closesAt);

  await A.mutate('moreTimeRequest', { matchId });
  await club.do('stageExtend', { stageId, days: 1 });
  expect(await waiting()).toEqual([]);
});

test('an agreed time stays through an extension, and goes with a pause, a move or a substitute', async () => {
  const { club, stageId, matchId, agree } = await season();
  const { id: fixtureId } = await club.fixture(stageId, 'AD');
  await agree(inDays(2));
  await club.do('stageExtend', { stageId, days: 1 });
  expect(await agreedAt(matchId)).toBe(inDays(2));
  await club.do('stagePause', { stageId, until: inDays(3) });
  expect(await agreedAt(matchId)).toBeNull();
  await club.do('stageResume', { stageId });
  await agree(inDays(2));
  await club.do('fixtureMove', { fixtureId, opensAt: inDays(14) });
  expect(await agreedAt(matchId)).toBeNull();

  await club.do('fixtureMove', { fixtureId, opensAt: inDays(0), closesAt: inDays(22) });
  await agree(inDays(2));
  await club.do('entrantSubstitute', { stageId, playerId: club.id('D'), substituteId: club.id('E') });
  expect(await agreedAt((await club.fixture(stageId, 'AE')).match.id)).toBeNull();
  expect(await download((await club.season('calendarUrl')).calendarUrl)).not.toContain('-time@');
});

test('a fixture opens early only when both agree, and keeps its end', async () => {
  const { club, stageId, next, A, B, D } = await season();
  const feed = B.subscribe(
    `subscription { earlyFixturesUpdated(stageId: "${stageId}", playerId: "${B.playerId}") { proposal { at } } }`,
  );
  const time = { fixtureId: next.id, at: inDays(1) };
  await until(() => feed.received[0]);
  await A.mutate('fixtureTimePropose', time);
  await until(() => feed.received.at(-1).data.earlyFixturesUpdated[0].proposal);
  await feed.close();
  expect((await A.refusal('fixtureTimeAccept', time)).code).toBe('NOT_PROPOSED');
  expect((await D.refusal('fixtureTimeAccept', time)).code).toBe('NOT_IN_MATCH');
  expect((await club.fixture(stageId, 'AB')).match).toBeNull();

  await B.mutate('fixtureTimeAccept', time);
  const { match, closesAt } = await club.fixture(stageId, 'AB');
  expect([await agreedAt(match.id), closesAt]).toEqual([time.at, next.closesAt]);
  expect((await read(match.id, 'wait { deadline }')).wait.deadline).toBe(closesAt);
});

test('a proposal to play early goes with a substitute or a withdrawal', async () => {
  const { club, stageId, next, A } = await season();
  const state = async (): Promise<Data> =>
    (await site.visitor.query(`{ fixture(id: "${next.id}") { mayPlayEarly proposal { at } } }`)).fixture;
  const time = { fixtureId: next.id, at: inDays(1) };
  await A.mutate('fixtureTimePropose', time);
  await club.do('entrantSubstitute', { stageId, playerId: club.id('B'), substituteId: club.id('E') });
  expect(await state()).toEqual({ mayPlayEarly: true, proposal: null });
  await A.mutate('fixtureTimePropose', time);
  await club.do('entrantWithdraw', { stageId, playerId: club.id('E') });
  expect(await state()).toEqual({ mayPlayEarly: false, proposal: null });
});

test('a chat is between two, who can mute and report', async () => {
  const { club, matchId, A, B, D } = await season();
  const said = async (as: typeof A): Promise<string[] | undefined> =>
    (await read(matchId, 'chat { messages { nodes { text } } }', as)).chat?.messages.nodes.map(
      ({ text }: Data) => text,
    );
  await D.mutate('chatSend', { matchId, text: 'Tonight?' });
  const { message } = await A.mutate('chatSend', { matchId, text: 'Rude' }, 'message { id }');
  expect(await Promise.all([A, D, B, club.organizer].map(said))).toEqual([
    ['Rude', 'Tonight?'],
    ['Rude', 'Tonight?'],
    undefined,
    undefined,
  ]);

  expect((await B.refusal('messageReport', { messageId: message.id })).code).toBe('NOT_FOUND');
  await D.mutate('messageReport', { messageId: message.id });
  for (const [name, input] of [
    ['chatMute', { matchId }],
    ['playerMute', { playerId: A.playerId }],
  ]) {
    await D.mutate(name, input);
    expect([await said(D), await said(A)]).toEqual([['Tonight?'], ['Rude', 'Tonight?']]);
    await D.mutate('chatMute', { matchId, muted: false });
  }
  await club.do('messageModerate', { messageId: message.id, remove: true });
  expect(await said(D)).toEqual([null, 'Tonight?']);
});

test('each step is told to whoever did not take it, and an agreed time has a reminder', async () => {
  const { club, matchId, next, A, B, D } = await season();
  async function told(person: typeof A): Promise<string[]> {
    await site.notified();
    const { viewer } = await person.query('{ viewer { notifications { nodes { kind title read } } } }');
    return viewer.notifications.nodes
      .filter(({ kind, read }: Data) => !read && /TIME|CHAT/.test(kind))
      .map(({ title }: Data) => title)
      .sort();
  }
  const at = new Date(site.clock.now() + HOUR).toISOString();
  await A.mutate('matchTimePropose', { matchId, at });
  await A.mutate('fixtureTimePropose', { fixtureId: next.id, at });
  await A.mutate('chatSend', { matchId, text: 'In an hour?' });
  await A.mutate('moreTimeRequest', { matchId });
  expect([await told(A), await told(B), await told(D), await told(club.organizer)]).toEqual([
    [],
    ['A proposes a time'],
    ['A proposes a time', 'A wrote to you'],
    ['A asks for more time'],
  ]);

  await D.mutate('chatMute', { matchId });
  await D.mutate('matchTimeAccept', { matchId, at });
  expect([await told(A), await told(D)]).toEqual([['D accepted your time'], []]);
  await site.advance(HOUR / 2);
  expect([await told(A), await told(D)]).toEqual([['A v D is about to start'], ['A v D is about to start']]);
  await club.do('matchVoid', { matchId, reason: 'Wrong draw' });
  expect(await told(D)).toEqual([]);
});

test('a time that is still proposed when the window opens goes into the match, and whoever keeps theirs wins', async () => {
  const { club, stageId, matchId, next, A, D, agree } = await season();
  const at = inDays(8);
  await A.mutate('fixtureTimePropose', { fixtureId: next.id, at });
  await agree(inDays(1));
  await site.advance(DAY);
  await D.mutate('matchReady', { matchId });
  await site.advance(DAY);
  await A.mutate('matchReady', { matchId });

  await site.advance(5 * DAY);
  expect(await read(matchId, 'winner { name }')).toEqual({ winner: { name: 'D' } });
  const { match } = await club.fixture(stageId, 'AB');
  expect(await read(match.id, 'meeting { proposal { at } }')).toEqual({ meeting: { proposal: { at } } });
  const { matchVerification } = await A.query(`{ matchVerification(matchId: "${matchId}") { problem } }`);
  expect(matchVerification.problem).toBeNull();
});
