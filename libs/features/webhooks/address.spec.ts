import { readAddress } from './address';

const GUARDED = { ALLOW_PRIVATE_URLS: 'off' } as const;
const SLACK = 'https://hooks.slack.com/services/T0/B0/abc';

test.each([
  [` ${SLACK}\n`, 'SLACK'],
  ['https://discord.com/api/webhooks/1/a-b_c', 'DISCORD'],
  ['https://canary.discordapp.com/api/v10/webhooks/1/abc?thread_id=2', 'DISCORD'],
  ['https://hooks.slack.com.example.org/services/T0/B0/abc', 'SIGNED'],
])('%j is %s', (address, kind) => {
  expect(readAddress(GUARDED, address)).toMatchObject({ value: { kind } });
});

test.each([
  [SLACK, 'DISCORD', 'is at Slack'],
  [SLACK, 'SIGNED', 'is at Slack'],
  ['https://hooks.slack.com/services/T0', null, 'not a whole Slack'],
  ['https://discord.com/channels/1/2', null, 'not a whole Discord'],
  ['https://example.org/services/T0/B0/abc', 'SLACK', 'not a whole Slack'],
  ['http://example.org/', null, 'https://'],
  ['https://10.0.0.1/', null, 'not on the public internet'],
  ['https://[::1]/', 'SLACK', 'not on the public internet'],
] as const)('%s is refused as %s', (address, kind, words) => {
  expect(readAddress(GUARDED, address, kind)).toMatchObject({
    error: { field: 'address', message: expect.stringContaining(words) },
  });
});
