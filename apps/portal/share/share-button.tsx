'use client';

import { useState, type ReactNode } from 'react';
import { CopyField } from '@/ui/forms/copy-field';

interface ShareProps {
  /** By default this page. Give it wherever the page's own address may be a secret. */
  path?: string;
  /** Words that go before the link. */
  text?: string;
  look?: string;
}

/** Opens the device's share sheet, or else copies the link, or else shows it. */
export function ShareButton({ path, text, look = 'button quiet small' }: ShareProps): ReactNode {
  const [done, setDone] = useState<{ message: string; copied: boolean }>();

  async function share(): Promise<void> {
    const url = new URL(path ?? location.pathname + location.search, location.origin).href;
    const message = text ? `${text} ${url}` : url;
    try {
      // Given both, some apps keep the link and drop the words.
      if (navigator.share) return await navigator.share(text ? { text: message } : { url });
      await navigator.clipboard.writeText(message);
      setDone({ message, copied: true });
    } catch (error) {
      // Plain HTTP has neither a share sheet nor a clipboard. The other two are a sheet that was closed, or is still open.
      if (!['AbortError', 'InvalidStateError'].includes((error as Error).name))
        setDone({ message, copied: false });
    }
  }

  if (done && !done.copied)
    return (
      <div className="small">
        <CopyField label={text ? 'Text to share' : 'Link to share'} value={done.message} />
      </div>
    );
  return (
    <button
      type="button"
      className={`${look} share-button`}
      aria-live="polite"
      onClick={() => void share()}
      onBlur={() => setDone(undefined)}
    >
      {done ? (text ? 'Copied' : 'Link copied') : 'Share'}
    </button>
  );
}
