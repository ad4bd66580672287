import type { ReactNode } from 'react';

/** Only for the `html` that the API makes from Markdown, which holds no markup of the writer's. */
export function Written({ html }: { html: string }): ReactNode {
  return <div className="prose written" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
}
