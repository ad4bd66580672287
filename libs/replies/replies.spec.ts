import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readHeaders, readIntent, readReply } from '.';

const TOKEN = 'td-0123456789abcdefghjkmnpq';
const HANDS = ['rock', 'paper', 'scissors'];
const FIXTURES = new URL('./fixtures/', import.meta.url);
// Written for this spec, in the shapes that mail programs produce. A name starts with how the mail should be read.
const names = readdirSync(FIXTURES);
const fixture = (name: string): Buffer => readFileSync(new URL(name, FIXTURES));
const readHand = (phrase: string): string | null =>
  HANDS.find((hand) => [hand, hand[0]].includes(phrase)) ?? null;

async function meaningOf(source: Buffer | string): Promise<string> {
  const { writer, words } = await readReply(Buffer.from(source));
  return readIntent(words, readHand) ?? (writer === 'PERSON' ? 'none' : writer.toLowerCase());
}

const plain = (text: string, headers = ''): string =>
  `${headers}Content-Type: text/plain; charset=utf-8\r\n\r\n${text}`;
const html = (text: string): string => `Content-Type: text/html; charset=utf-8\r\n\r\n${text}`;

test.each(names)('%s', async (name) => {
  for (const source of [fixture(name), Buffer.from(fixture(name).toString().replaceAll('\n', '\r\n'))]) {
    expect(await meaningOf(source)).toBe(name.split('.')[0]);
    expect((await readReply(source)).tokens).toEqual([TOKEN]);
  }
});

test.each([
  ['rock', 'rock'],
  ['  R  ', 'rock'],
  ['Paper!', 'paper'],
  ['*SCISSORS*', 'scissors'],
  ['Hi Sean,\n\nI’ll go with paper, thanks.\n\nBest,\nR', 'paper'],
  ['Hi, rock', 'rock'],
  ['My throw: "s"', 'scissors'],
  ['✊🏽', 'rock'],
  ['rock :)', 'rock'],
  ['paper\n\nRock Hudson\nScissors Department', 'paper'],
  ['paper\n\nGood luck, everyone.', 'paper'],
  ['', 'none'],
  ['not rock', 'none'],
  ['rock or paper', 'none'],
  ['rock?', 'none'],
  ['rock\nno wait, paper', 'none'],
  ['rock\n\nActually, make that paper.', 'none'],
  ['rock\n\nP', 'none'],
  ['rock\n\nOn second thought, paper', 'none'],
  ['rock\n\nScratch that. Paper.', 'none'],
  ['rock\n\nOops - paper!', 'none'],
  ['Is rock a good idea', 'none'],
  ['Hey rock\npaper', 'none'],
  ['See you on Monday\n\nR', 'none'],
  ['Thanks,\nR', 'none'],
  ['-- \nrock', 'none'],
  ['> rock', 'none'],
])('%j is %s', async (text, meaning) => {
  expect(await meaningOf(plain(text))).toBe(meaning);
});

const BANNERS = [
  'CAUTION: This email originated from outside of the organization. Do not click\nlinks or open attachments unless you recognize the sender and know the content is\nsafe.',
  '**********\nWARNING: external sender\n**********',
  '[EXTERNAL]',
  'You don’t often get email from ann@example.org. Learn why this is important\n________________',
  'This Message Is From an External Sender\nThis message came from outside your organization.\nReport Suspicious',
  'ACHTUNG: Externe E-Mail. Öffnen Sie keine Anhänge.',
  'CAUTION: This email originated from outside the school.\nIf in doubt, contact\nthe IT service desk.',
  'scissors On Monday the club\nZjQcmQRYFpfptBannerStart\nThis message was sent from outside.\n\nZjQcmQRYFpfptBannerEnd',
];
const FOOTERS = [
  'Save paper - do not print this e-mail unless you need to.',
  'Paper comes from trees. Please do not print this message.',
  'We are a paper-free office. Please do not send paper copies.',
  'Go green! No paper, no waste.',
  'Rock Insurance Ltd does not accept liability for this message or its contents.',
];
const OURS = `Round 1 is open (Rock or bust)\n\nReply with rock, paper or scissors, alone on the first line.\n\nReference: ${TOKEN}`;
const BARE_QUOTES = [
  `On Mon, 1 Mar 2027 at 09:00, RPS Club <rps@example.org> wrote:\n\n${OURS}`,
  `On Mon, 1 Mar 2027 at 09:00, RPS Club <rps@example.org>\nwrote:\n${OURS}`,
  `Am 01.03.27 um 09:00 schrieb RPS Club:\n${OURS.replace(/^/gm, '    ')}`,
  `2027年3月1日 9:00 RPS Club <rps@example.org>:\n${OURS}`,
  OURS.replace('Rock or bust', 'Spring game'),
];

test('a banner, a footer or a quote with no marks changes no reading, in text or HTML', async () => {
  const typed = fc.constantFrom(
    ...HANDS.map((hand) => [hand, hand]),
    ['Hi Sean,\n\nR\n\nAnn', 'rock'],
    ...['', 'rock?', 'rock\n\nno wait, paper', 'rock, to be safe\nP', '--\nR'].map((text) => [text, 'none']),
  );
  const some = (choices: string[]) => fc.constantFrom('', ...choices);
  await fc.assert(
    fc.asyncProperty(
      some(BANNERS),
      typed,
      some(FOOTERS),
      some(BARE_QUOTES),
      async (banner, [text, meaning], ...below) => {
        const whole = [banner, text, ...below].join('\n\n');
        const divs = whole.replaceAll('<', '&lt;').replace(/^.+$/gm, '<div>$&</div>');
        expect(await meaningOf(plain(whole))).toBe(meaning);
        expect(await meaningOf(html(divs))).toBe(meaning);
      },
    ),
    { seed: 1999, numRuns: 400 },
  );
});

test.each([
  ['[EXTERNAL] paper', 'paper'],
  [`${BARE_QUOTES[0]}\n\npaper`, 'paper'],
  [`rock\n\n${BARE_QUOTES[0]}\n\nSorry, paper`, 'none'],
  ['rock\n\nUpdate at 10:\npaper', 'none'],
  ['rock\n\nNo, paper. I need to print this anyway.', 'none'],
  ['This message is from outside, so rock\nP', 'none'],
])('layout %# is read with care', async (text, meaning) => {
  expect(await meaningOf(plain(text))).toBe(meaning);
});

test('an answer to a challenge is not taken for the end of a banner', async () => {
  const { words } = await readReply(Buffer.from(plain(`${BANNERS[0]}\n\nsafe\n\nAnn`)));
  expect(words).toBe('safe\n\nAnn');
});

test('what is struck out or hidden in HTML is not read', async () => {
  expect(await meaningOf(html('<div style="display:none">rock</div><s>rock</s> paper'))).toBe('paper');
});

test.each([
  'Auto-Submitted: auto-generated',
  'Precedence: bulk',
  'X-Autoreply: yes',
  'Return-Path: <>',
  'From: Mail Delivery <mailer-daemon@example.org>',
  'Subject: Out of Office',
])('a mail with "%s" is a robot’s', async (header) => {
  expect(await meaningOf(plain('rock', `${header}\r\n`))).toBe('robot');
});

test('a quote that holds the tokens of two rounds names neither', async () => {
  expect(
    (await readReply(Buffer.from(plain(`rock\n> ${TOKEN}\n> ${TOKEN.replace('0', 'z')}`)))).tokens,
  ).toEqual([]);
});

test('the headers alone give the token, and no words', async () => {
  expect(await readHeaders(fixture('rock.apple-iphone.eml'))).toEqual({
    writer: 'PERSON',
    tokens: [TOKEN],
    words: '',
  });
});

const SEED = { seed: 1999, numRuns: 300 };
const line = fc.oneof(
  fc.constantFrom(...HANDS, 'R', 'p', '', '--', 'From: x', '</div>'),
  fc.string({ unit: 'grapheme' }),
);

test('nothing in a quote or a signature is ever the throw, or changes it', async () => {
  const attribution = fc.constantFrom(
    'On 4 Jan, X wrote:',
    'Am 04.01.27 schrieb X\n<x@example.org>:',
    '在 2027年，X 写道：',
  );
  const throws = fc.constantFrom('', ...HANDS);
  await fc.assert(
    fc.asyncProperty(
      throws,
      attribution,
      fc.array(line),
      fc.array(line),
      fc.boolean(),
      async (hand, header, quoted, signature, above) => {
        const quote = [header, '>', ...quoted.map((each) => `> ${each}`)].join('\n');
        const text = [...(above ? [hand, quote] : [quote, hand]), '-- ', ...signature].join('\n\n');
        expect(await meaningOf(plain(text))).toBe(hand || 'none');
      },
    ),
    SEED,
  );
});

test('a damaged mail is read without a crash', async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), damage, fc.nat(3000), async (name, changes, length) => {
      const source = fixture(name);
      for (const [at, byte] of changes) source[at % source.length] = byte;
      expect([...HANDS, 'none', 'robot', 'bounce']).toContain(await meaningOf(source.subarray(0, length)));
    }),
    SEED,
  );
});

test('any bytes, whatever they are said to be, are read without a crash', async () => {
  const type = fc.constantFrom('text/plain', 'text/html', 'multipart/mixed; boundary=b', 'message/rfc822');
  const charset = fc.constantFrom('utf-8', 'utf-16', 'iso-2022-jp', 'no-such-charset');
  const encoding = fc.constantFrom('8bit', 'base64', 'quoted-printable');
  await fc.assert(
    fc.asyncProperty(type, charset, encoding, fc.uint8Array({ size: 'medium' }), async (...drawn) => {
      const headers = `Content-Type: ${drawn[0]}; charset=${drawn[1]}\r\nContent-Transfer-Encoding: ${drawn[2]}\r\n\r\n`;
      for (const source of [Buffer.from(drawn[3]), Buffer.concat([Buffer.from(headers), drawn[3]])])
        expect([...HANDS, 'none', 'robot']).toContain(await meaningOf(source));
    }),
    SEED,
  );
});

test('very deep, long or many-parted mail is not a throw', async () => {
  const nested = Array.from(
    { length: 500 },
    (_, n) => `Content-Type: multipart/mixed; boundary=b${n}\r\n\r\n--b${n}\r\n`,
  );
  for (const source of [
    nested.join('') + plain('rock'),
    html('<blockquote>'.repeat(50_000) + 'rock'),
    plain('! '.repeat(500_000)),
    plain('x:\n>\n'.repeat(100_000)),
  ]) {
    expect(await meaningOf(source)).toBe('none');
  }
});
