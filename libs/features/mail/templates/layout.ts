import { referenceLine } from '@throwdown/replies';

export type Block =
  | { readonly paragraph: string }
  | { readonly heading: string }
  | { readonly note: string }
  | { readonly rows: readonly (readonly [string, string])[] }
  | { readonly button: string; readonly url: string };

/** A mail before it is set as text and as HTML. Everything in it is plain text. */
export interface Content {
  readonly subject: string;
  readonly kicker: string;
  readonly title: string;
  readonly blocks: readonly Block[];
  /** Where it goes, if not to the recipient's present address. */
  readonly to?: string;
  /** Set if a reply to it will be read. */
  readonly replyToken?: string | undefined;
}

export interface Footer {
  readonly preferencesUrl: string;
  readonly unsubscribeUrl: string;
}

function blockText(block: Block): string {
  if ('rows' in block) return block.rows.map(([label, value]) => `${label}: ${value}`).join('\n');
  if ('button' in block) return `${block.button}:\n${block.url}`;
  if ('heading' in block) return `# ${block.heading}`;
  return 'note' in block ? block.note : block.paragraph;
}

export function textOf({ kicker, title, blocks, replyToken }: Content, footer: Footer | null): string {
  const parts = [`${title} (${kicker})`, ...blocks.map(blockText)];
  if (footer)
    parts.push(
      `Choose your mail and time zone: ${footer.preferencesUrl}\nUnsubscribe: ${footer.unsubscribeUrl}`,
    );
  if (replyToken) parts.push(referenceLine(replyToken));
  return `${parts.join('\n\n')}\n`;
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

// Mail programs drop style sheets and load no fonts, so every style is inline.
const SERIF = 'font-family:Georgia,serif;font-weight:normal';
const SMALL = 'margin:0 0 12px;font-size:13px;color:#5d574c';
const CELL = 'padding:6px 0;border-bottom:1px solid #d9d1bf';

function blockHtml(block: Block): string {
  if ('rows' in block) {
    const rows = block.rows.map(
      ([label, value]) =>
        `<tr><th scope="row" align="left" style="${CELL};font-weight:normal">${escape(label)}</th>` +
        `<td align="right" style="${CELL};font-weight:bold">${escape(value)}</td></tr>`,
    );
    return `<table width="100%" cellspacing="0" style="margin:0 0 16px;font-size:16px">${rows.join('')}</table>`;
  }
  if ('button' in block) {
    const look = 'display:inline-block;padding:12px 20px;border-radius:4px;background:#b82414;color:#fffdf8';
    return `<p style="margin:0 0 16px"><a href="${escape(block.url)}" style="${look};font-weight:bold;text-decoration:none">${escape(block.button)}</a></p>`;
  }
  if ('heading' in block)
    return `<h2 style="margin:24px 0 8px;font-size:21px;${SERIF}">${escape(block.heading)}</h2>`;
  if ('note' in block) return `<p style="${SMALL}">${escape(block.note)}</p>`;
  return `<p style="margin:0 0 16px">${escape(block.paragraph)}</p>`;
}

export function htmlOf(
  { subject, kicker, title, blocks, replyToken }: Content,
  footer: Footer | null,
): string {
  const link = (label: string, url: string): string =>
    `<a href="${escape(url)}" style="color:#5d574c">${label}</a>`;
  const links =
    footer &&
    `${link('Choose your mail and time zone', footer.preferencesUrl)} · ${link('Unsubscribe', footer.unsubscribeUrl)}`;
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:12px;background:#f7f3ea">
<div style="max-width:520px;margin:0 auto;padding:20px 20px 8px;border-top:4px solid #b82414;background:#fffdf8;color:#1b1916;font:16px/1.5 Helvetica,Arial,sans-serif;overflow-wrap:anywhere">
<p style="margin:0;font-size:12px;font-weight:bold;letter-spacing:1px;text-transform:uppercase;color:#b82414">${escape(kicker)}</p>
<h1 style="margin:4px 0 16px;font-size:28px;line-height:1.2;${SERIF}">${escape(title)}</h1>
${blocks.map(blockHtml).join('\n')}
${links ? `<p style="${SMALL};padding-top:12px;border-top:1px solid #d9d1bf">${links}</p>` : ''}
${replyToken ? `<p style="${SMALL}">${referenceLine(replyToken)}</p>` : ''}
</div></body></html>
`;
}
