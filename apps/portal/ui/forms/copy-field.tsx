'use client';

import { useId, useRef, useState, type ReactNode } from 'react';

/** Text to pass on, such as a link or a token. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(value);
    } catch {
      // There is no clipboard API on plain HTTP.
      if (document.execCommand('copy')) setCopied(value);
    }
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="inline-form">
        <input id={id} ref={input} className="input" readOnly value={value} />
        <button type="button" className="button" aria-live="polite" onClick={() => void copy()}>
          {copied === value ? 'Copied' : 'Copy'}
        </button>
      </div>
    </div>
  );
}
