import { TestSite } from '@throwdown/test-site';
import { auditServer } from 'graphql-http';

test('every MUST and SHOULD of GraphQL over HTTP holds', async () => {
  const site = await TestSite.start();
  const results = await auditServer({ url: `${site.url}/graphql`, fetchFn: fetch });
  await site.stop();
  const required = results.filter(({ name }) => !name.startsWith('MAY'));
  expect(required.length).toBeGreaterThan(30);
  expect(required.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});
