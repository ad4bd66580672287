import { HOUR } from '@throwdown/kernel';
import { discord } from '../chat/discord';
import { judge } from './verdict';

const NOW = Date.parse('2027-01-04T09:00:00Z');

test.each([
  [429, { 'retry-after': '2.5' }, 2500],
  [503, { 'retry-after': 'Mon, 04 Jan 2027 09:02:00 GMT' }, 120_000],
  [429, { 'retry-after': '999999999' }, HOUR],
  [429, { 'retry-after': 'soon' }, 0],
  [429, { 'retry-after': '1.2.3' }, 0],
  [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '7.25' }, 7250],
  [200, { 'x-ratelimit-remaining': '4', 'x-ratelimit-reset-after': '7.25' }, 0],
])('%i with %j asks for a wait of %i ms', (status, headers, waitMs) => {
  expect(
    judge({ answered: true, status, headers, text: '' }, discord, 'https://example.org/', NOW).waitMs,
  ).toBe(waitMs);
});
