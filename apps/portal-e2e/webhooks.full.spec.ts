import { until, WebhookReceiver } from '@throwdown/testing';
import { Webhook } from 'standardwebhooks';
import { audit, BrowserSite, fill, PHONE, press, sees } from '.';

let site: BrowserSite;
let receiver: WebhookReceiver;

beforeAll(async () => {
  receiver = await WebhookReceiver.start();
  site = await BrowserSite.start({ environment: { ALLOW_PRIVATE_URLS: 'on' } });
});
afterEach(() => site.closePages());
afterAll(async () => {
  await site.stop();
  await receiver.stop();
});

test('on a phone, an organizer connects a channel and a program, and mends a failing delivery', async () => {
  const { id: leagueId, slug, organizer } = await site.league([]);
  const page = await site.open(`/leagues/${slug}/organize/settings`, { as: organizer, ...PHONE });
  await page.getByRole('link', { name: 'Post results and reminders' }).click();
  await fill(page, { Address: `${receiver.url}/room` });
  await audit(page, 'webhooks-add');
  await press(page, 'Add it');
  await press(page, 'Send a test');
  await sees(page, 'The test arrived.');
  expect(receiver.received.map(({ json }) => json.text)).toEqual(['Test League is connected']);

  await page.getByRole('link', { name: 'All webhooks' }).click();
  await page.getByLabel('Your own program').check();
  await fill(page, { Address: `${receiver.url}/program` });
  for (const kind of ['result', 'record'])
    expect(await page.getByLabel(`${kind}.corrected`).isChecked()).toBe(true);
  await page.getByText('More from leagues').click();
  await page.getByLabel('player.added').check();
  await press(page, 'Add it');
  const secret = await page.getByLabel('Its secret, shown only now').inputValue();
  await audit(page, 'webhooks-secret');
  await page.getByRole('link', { name: 'I have copied it' }).click();
  await sees(page, 'Nothing has been sent yet');

  receiver.answerWith(503, { 'retry-after': '600' }, 'Down for repairs');
  await organizer.mutate('playerAdd', { leagueId, name: 'Ann' });
  await until(() => page.reload().then(() => page.getByText('the rest wait behind it').count()));
  await sees(page, 'The answer was 503: Down for repairs');
  await audit(page, 'webhooks-failing');
  receiver.answerWith(200);
  await press(page, 'Try now');
  await sees(page, 'Delivered');
  const { body, headers } = receiver.received.at(-1);
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'throwdown.player.added.v1' });
});

test('a site that is killed in mid-delivery sends that event again, and then the rest in order', async () => {
  const { id: leagueId, organizer } = await site.league([]);
  const eventTypes = ['throwdown.player.added.v1'];
  await organizer.mutate('webhookCreate', { leagueId, address: `${receiver.url}/killed`, eventTypes });
  const sent = () => receiver.received.filter(({ path }) => path === '/killed');
  receiver.answer = (response) => sent().length !== 2 && response.end();
  for (const name of 'ABCD') await organizer.mutate('playerAdd', { leagueId, name });
  await until(() => sent().length === 2);
  await site.server.kill();
  await site.server.start();
  await until(() => sent().length === 5);
  expect(
    sent()
      .map(({ json: { data } }) => data.included.players[data.playerId].name)
      .join(''),
  ).toBe('ABBCD');
  expect(sent()[2].headers['webhook-id']).toBe(sent()[1].headers['webhook-id']);
});
