import { sql } from '@throwdown/database';
import { fromCloudEvent, parseCloudEvent, toCloudEvent } from '@throwdown/event-log';
import { chunksOf, findUnsent, forgetWhatWasSent, type Message, Relay } from '@throwdown/kafka';
import { type TestLeague, TestSite } from '@throwdown/test-site';

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo'>;
let everyPosition: number[];

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(['Ann', 'Bo']);
  await site.settle();
  everyPosition = (await site.platform.log.read(league.id, 0, 100)).map(({ position }) => position);
});
beforeEach(() => forgetWhatWasSent(site.db));
afterAll(() => site.stop());

/** A relay that has looked at the heads, and the positions that it has sent. */
async function relayWith(beforeSending = async (): Promise<void> => undefined): Promise<[Relay, unknown[]]> {
  const sent: unknown[] = [];
  const relay = new Relay(site.db, site.platform.log, async (messages) => {
    await beforeSending();
    sent.push(...messages.map(({ value }) => parseCloudEvent(String(value))?.position));
  });
  await relay.sweep();
  return [relay, sent];
}

test('an event comes back from its CloudEvent as it was', async () => {
  const events = await site.platform.log.read(league.id, 0, 100);
  const messages = events.map((event) => parseCloudEvent(JSON.stringify(toCloudEvent(event, 'e'))));
  expect(messages.map((message) => message && fromCloudEvent(message))).toEqual(events);
  expect(messages[0]).toMatchObject({ id: 'e-1', source: `/leagues/${league.id}` });
});

test('every event type of every feature survives the trip', async () => {
  const [event] = await site.platform.log.read(league.id, 0, 1);
  const types = site.platform.features.flatMap(({ events = {} }) => Object.keys(events));
  const returned = types.map((type) => {
    const message = event && parseCloudEvent(JSON.stringify(toCloudEvent({ ...event, type }, 'e')));
    return message && fromCloudEvent(message).type;
  });
  expect(returned).toEqual(types);
});

test.each(['', 'null', 'not json', '{"specversion":"1.0"}'])('%j is not one of our events', (text) => {
  expect(parseCloudEvent(text)).toBeNull();
});

test('a failed send is made again, in order, and then nothing is left', async () => {
  let failures = 1;
  const [relay, sent] = await relayWith(async () => {
    if (failures-- > 0) throw new Error('No leader.');
  });
  await expect(relay.pass()).rejects.toThrow('No leader.');
  await relay.pass();
  expect(sent).toEqual(everyPosition);
  expect(await findUnsent(site.db, site.platform.log.epoch)).toEqual([]);
});

test('a league that one worker is sending is left to it, until its claim lapses', async () => {
  const [second, sent] = await relayWith();
  const seen: unknown[][] = [];
  const [first] = await relayWith(async () => {
    await second.pass();
    seen.push([...sent]);
    await site.db.query(sql`update relay_checkpoints set claimed_until = now() - interval '1 second'`);
    await second.sweep();
    await second.pass();
    seen.push([...sent]);
  });
  await first.pass();
  expect(seen).toEqual([[], everyPosition]);
});

test('a batch is split by bytes, and a message over the limit goes alone', () => {
  const messages: Message[] = [4, 6, 1, 20, 3].map((size) => ({ key: 'k', value: Buffer.alloc(size) }));
  const sizes = [...chunksOf(messages, 10)].map((chunk) => chunk.map(({ value }) => value.length));
  expect(sizes).toEqual([[4, 6], [1], [20], [3]]);
});
