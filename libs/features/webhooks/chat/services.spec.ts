import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { discord } from './discord';
import { listOf, type Post } from './post';
import { slack } from './slack';

const URL = 'https://rps.example.org/matches/1';
const PIECES = [
  '@everyone',
  '@here',
  '<!channel>',
  '<@U1>',
  '<@&1>',
  '<#1>',
  '*',
  '_',
  '~~',
  '`',
  '||',
  '\\',
  '[a](https://x.org)',
  'https://x.org',
  'www.x.org',
  ':smile:',
  '# ',
  '> ',
  '- ',
  '1. ',
  '<',
  '😀',
  'Ann',
  ' ',
  '\n',
];
const name = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 })
  .map((pieces) => pieces.join(''));
const post = fc
  .record({
    title: name,
    footer: name,
    names: fc.array(fc.array(name, { minLength: 1, maxLength: 15 }), { maxLength: 30, size: 'max' }),
  })
  .map(({ names, ...rest }): Post => ({ ...rest, url: URL, lines: names.map((some) => listOf(some)) }));
const check = <Value>(values: fc.Arbitrary<Value>, holds: (value: Value) => void): void =>
  fc.assert(fc.property(values, holds), { seed: 18, numRuns: 100 });

test('on Discord, a Markdown parser reads any name back as the same plain text', () => {
  const parser = new MarkdownIt({ html: true, linkify: true });
  check(name, (text) => {
    const [{ title, description }] = discord.render({
      title: text,
      footer: '',
      url: URL,
      lines: [[text, ' won']],
    }).embeds;
    const shown = `${text.replaceAll('\n', ' ')} won`.trim();
    expect(parser.render(description)).toBe(`<p>${parser.utils.escapeHtml(shown)}</p>\n`);
    expect(`${title} ${description}`.replace(/\\./g, '')).not.toMatch(/[@<|]|:\w+:/);
  });
});

test('a Discord post pings nobody, and keeps to the sizes of an embed', () => {
  check(post, (each) => {
    const {
      allowed_mentions,
      embeds: [{ title, description = '', footer }],
    } = discord.render({ ...each, title: each.title.repeat(9) });
    expect(allowed_mentions).toEqual({ parse: [] });
    expect(title.length).toBeLessThanOrEqual(256);
    expect(description.length).toBeLessThanOrEqual(4096);
    expect(title.length + description.length + footer.text.length).toBeLessThanOrEqual(6000);
    expect(title.isWellFormed()).toBe(true);
  });
});

test('a Slack post has no markup, mention or address of a user’s, and keeps to the size of a block', () => {
  check(post, (each) => {
    const message = slack.render(each);
    const json = JSON.stringify(message).replaceAll(URL, '');
    expect(json).not.toMatch(/"type":"mrkdwn"|@\w|<[!@#]|:\/\/|x\.org/);
    expect(message.text).not.toMatch(/[<>]/);
    for (const { elements } of message.blocks) {
      const texts = (elements[0].elements ?? elements).map(({ text }) => text);
      expect(texts).not.toContain('');
      expect(texts.join('').length).toBeLessThanOrEqual(3000);
    }
  });
});

test('what does not fit is left out by whole lines, with a link to the rest', () => {
  const lines = Array.from({ length: 100 }, () => ['x'.repeat(99)]);
  const shown = discord
    .render({ title: 'A', footer: 'B', url: URL, lines })
    .embeds[0].description.split('\n');
  expect(shown).toEqual([...lines.slice(0, 40).flat(), `[See the rest](${URL})`]);
});

test('on a site with no public name, a Discord post has no link that would get it refused', () => {
  const linkOf = (url: string) => discord.render({ title: 'A', footer: 'B', url, lines: [] }).embeds[0].url;
  expect([linkOf('http://localhost:4000/'), linkOf(URL)]).toEqual([undefined, URL]);
});
