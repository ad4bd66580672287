import { type ChatService, clip, fit, type Line, type Span } from './post';

// With a footer of 300 these stay within the 6,000 that an embed may have in all.
const MAX_TITLE_LENGTH = 256;
const MAX_DESCRIPTION_LENGTH = 4096;
const COLOUR = 0xb82414;

/** What makes styles and mentions; what makes addresses and emoji codes; what begins a list. */
const MARKUP = /[\\*_~`|<>[\]#@]|[:./](?=\S)|(?<=^\s*)[-+]|(?<=^\s*\d+)\./g;

const escaped = (text: string): string => text.replace(MARKUP, '\\$&');

function titleOf(text: string): string {
  let limit = MAX_TITLE_LENGTH;
  while (escaped(clip(text, limit)).length > MAX_TITLE_LENGTH) limit--;
  return escaped(clip(text, limit));
}

function markdownOf(span: Span): string {
  if (typeof span === 'string') return escaped(clip(span));
  if ('bold' in span) return `**${escaped(clip(span.bold))}**`;
  return 'url' in span ? `[${span.label}](${span.url})` : `<t:${Math.floor(span.time / 1000)}:F>`;
}

const lineOf = (line: Line): string => line.map(markdownOf).join('');

export const discord: ChatService = {
  // Discord bars those who go on using a webhook that was deleted.
  gone: [401, 404, 410],
  refusing: [400],
  gapMs: 2000,
  addressOf(pasted) {
    const url = new URL(pasted);
    // Without it Discord answers before it has saved the message, and reports no failure.
    url.searchParams.set('wait', 'true');
    return url.href;
  },
  render(post) {
    const lines = fit(post, MAX_DESCRIPTION_LENGTH, (line) => lineOf(line).length);
    return {
      allowed_mentions: { parse: [] },
      embeds: [
        {
          title: titleOf(post.title),
          // Discord refuses the whole post if this leads to a bare host name, such as localhost.
          url: new URL(post.url).hostname.includes('.') ? post.url : undefined,
          description: lines.map(lineOf).join('\n') || undefined,
          color: COLOUR,
          // A footer has no markup.
          footer: { text: clip(post.footer) },
        },
      ],
    };
  },
};
