import { ok, unwrap } from '@throwdown/kernel';
import { addPlayers } from '@throwdown/leagues';
import { TestSite, until } from '@throwdown/test-site';
import { Club } from './fixtures/club';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start()));
afterAll(() => site.stop());

test('other requests are answered while a Swiss round of 1,000 is being started', async () => {
  const club = await Club.found(site, '');
  const people = Array.from({ length: 1000 }, (_, index) => ({ name: `Player ${index}` }));
  const { playerIds } = unwrap(
    await site.platform.log.append(club.league.id, {}, async (unit) =>
      ok({ playerIds: unwrap(await addPlayers(unit, people)) }),
    ),
  );
  const stageId = await club.draft('SWISS', '', { playerIds });
  await club.organizer.mutate('stageStart', { stageId });

  const seen = new Set<number>();
  const started = until(async () => {
    // As anyone but the organizer reads, with no write of their own to wait for.
    const text = `{ stage(id: "${stageId}") { fixtures(first: 500) { nodes { status } } } }`;
    const { fixtures } = (await site.visitor.query(text, {}, { 'throwdown-position': 'none' })).stage;
    seen.add(fixtures.nodes.filter(({ status }: { status: string }) => status === 'PLAYING').length);
    return seen.has(500);
  });
  await Promise.all([started, site.settle()]);
  expect([...seen].filter((count) => count > 50 && count < 500)).not.toEqual([]);
}, 120_000);
