import { pick, seededRandom } from '@throwdown/random';
import { announcementMarkdown, readMarkdown, rulesMarkdown } from './markdown';

const PIECES = [
  ...[
    '<script>',
    '</script>',
    '<img src=x onerror=go()>',
    '<',
    '>',
    '"',
    "'",
    '&#106;',
    '&colon;',
    '\\',
    ' ',
  ],
  ...[
    '[a](',
    '![a](',
    '](',
    ')',
    '[a]: ',
    '[a]',
    ' "t"',
    ' onclick=go() ',
    '\n',
    '\n\n',
    '\t',
    '`',
    '```',
    '*',
  ],
  ...['javascript:', 'JaVaScRiPt:go()', 'data:text/html,', 'vbscript:', '//x.example', 'https://x.example/'],
  ...['# ', '- ', '1. ', '| a | b |\n|:-|-:|\n', '|', 'word'],
];
const TAG =
  /<\/?(?:p|h[2-6]|ul|ol|li|em|strong|s|br|hr|a|pre|code|blockquote|table|thead|tbody|tr|th|td)(?: (?:href="(?:https?:\/\/|mailto:|\/(?!\/)|#)[^"<>]*"|href=""|style="text-align:\w+"|(?:title|rel|class|start|tabindex)="[^"<>]*"))*>/gi;

test('no text makes markup of its own, or a link that is not to the web, to mail or within the site', async () => {
  const random = seededRandom('markdown');
  let links = 0;
  for (let run = 0; run < 3000; run++) {
    const text = Array.from({ length: 12 }, () => pick(PIECES, random)).join('');
    const html = await rulesMarkdown.html(text);
    expect([text, html.replace(TAG, '').match(/[<>]/)]).toEqual([text, null]);
    if (html.includes('<a ')) links++;
  }
  expect(links).toBeGreaterThan(100);
});

test('headings sit under those of the page, and a line break is kept', async () => {
  expect(await rulesMarkdown.html('# Fees\nOne\nTwo')).toBe('<h2>Fees</h2>\n<p>One<br>\nTwo</p>\n');
  expect(await announcementMarkdown.html('# Fees')).toBe('<h3>Fees</h3>\n');
});

test('an excerpt is plain text, and ends at a word', async () => {
  expect(await announcementMarkdown.excerpt('# Cup\n**Friday**\nat [seven](/x)\n\n- a < b')).toBe(
    'Cup Friday at seven a < b',
  );
  expect(await announcementMarkdown.excerpt('longer '.repeat(99))).toBe(`${'longer '.repeat(34).trim()}…`);
});

test('text is read alike from any system, and refused past its limit', () => {
  expect(readMarkdown('\uFEFFOne\r\n\tTwo\u202E\r', 8)).toEqual({ ok: true, value: 'One\n\tTwo' });
  expect(readMarkdown('123456789', 8).error.code).toBe('TOO_LONG');
});
