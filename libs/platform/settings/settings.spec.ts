import { linkTo, readSettings } from './settings';

test('an empty environment gives an embedded site on loopback', () => {
  const settings = readSettings({ DATABASE_URL: '' });
  expect(settings).toMatchObject({ HOST: '127.0.0.1', PORT: 3000, SIGN_UP: 'open', RATE_LIMITS: 'on' });
  expect(settings.DATABASE_URL).toBeUndefined();
  expect(linkTo(settings, '/join/x')).toBe('http://127.0.0.1:3000/join/x');
});

test('links start with PUBLIC_URL', () => {
  expect(linkTo(readSettings({ PUBLIC_URL: 'https://rps.example.org' }), '/a')).toBe(
    'https://rps.example.org/a',
  );
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535.'],
  [{ RATE_LIMITS: 'no' }, 'RATE_LIMITS must be one of on, off.'],
  [
    { DATABASE_URL: 'mysql://u:hunter2@h/d' },
    'DATABASE_URL must be a URL like postgres://user:password@host/database.',
  ],
])('%j is refused in one line', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(new Error(message));
});
