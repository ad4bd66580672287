import { type ChatService, clip, fit, type Line, plainText, type Span } from './post';

/** Slack's limit for a block's text. */
const MAX_TEXT_LENGTH = 3000;
const WORD_JOINER = '\u2060';

/** Rich text has no markup, but Slack looks through text for mentions and addresses. An unseen mark breaks them up. */
function inert(text: string): string {
  return clip(text).replace(/[@<]|:(?=\/\/)|\.(?=\p{L}{2})/gu, `$&${WORD_JOINER}`);
}

function elementOf(span: Span): { type: string; text?: string; [field: string]: unknown } {
  if (typeof span === 'string') return { type: 'text', text: inert(span) };
  if ('bold' in span) return { type: 'text', text: inert(span.bold), style: { bold: true } };
  if ('url' in span) return { type: 'link', text: span.label, url: span.url };
  const timestamp = Math.floor(span.time / 1000);
  return { type: 'date', timestamp, format: '{date_long_pretty} at {time}', fallback: span.fallback };
}

const lengthOf = (line: Line): number =>
  line.reduce((sum, span) => sum + (elementOf(span).text ?? plainText([span])).length, 0);

const escaped = (text: string): string =>
  inert(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const block = (lines: readonly (readonly object[])[]): object => ({
  type: 'rich_text',
  elements: [
    {
      type: 'rich_text_section',
      elements: lines.flatMap((line) => [{ type: 'text', text: '\n' }, ...line]).slice(1),
    },
  ],
});

export const slack: ChatService = {
  // A revoked address, a channel that is gone, one that is archived.
  gone: [403, 404, 410],
  refusing: [400],
  gapMs: 1000,
  addressOf: (pasted) => pasted,
  render(post) {
    const lines = fit(post, MAX_TEXT_LENGTH, lengthOf).map((line) =>
      line.filter((span) => span !== '').map(elementOf),
    );
    return {
      // What a notification shows.
      text: escaped(post.title),
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
      blocks: [
        block([[{ type: 'link', text: inert(post.title), url: post.url, style: { bold: true } }]]),
        ...(lines.length > 0 ? [block(lines)] : []),
        { type: 'context', elements: [{ type: 'plain_text', text: inert(post.footer), emoji: false }] },
      ],
    };
  },
};
