'use client';

import { useRef, useState, type ReactNode } from 'react';
import { ApiError } from '@/api/request';
import { Field, TextArea } from '@/ui/fields';
import type { Values } from '@/ui/form';
import { Notice } from '@/ui/page';

const MOST_BYTES = 5 * 1024 * 1024;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ''));
    reader.onerror = () => reject(new ApiError('The file could not be read. Choose it again.', 'UNREADABLE'));
    reader.readAsDataURL(file);
  });
}

/** The file that SourceFields was given, or else its text. */
export async function sourceOf(
  values: Values,
  form: HTMLFormElement,
): Promise<{ text?: string; file?: string }> {
  const file = new FormData(form).get('file');
  if (!(file instanceof File) || file.name === '') return { text: values.text('text') };
  if (file.size > MOST_BYTES) throw new ApiError('The file is larger than 5 MB.', 'TOO_LARGE');
  return { file: await base64Of(file) };
}

export function SourceFields({ label, example }: { label: string; example: string }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [hasFile, setHasFile] = useState(false);

  function dropFile(): void {
    if (picker.current) picker.current.value = '';
    // As if it had been emptied by hand, so that the form hears of it.
    picker.current?.dispatchEvent(new Event('change', { bubbles: true }));
  }

  return (
    <>
      <TextArea
        name="text"
        label={label}
        placeholder={example}
        rows={8}
        spellCheck={false}
        disabled={hasFile}
        required
      />
      <Field
        ref={picker}
        name="file"
        label="Or choose a file"
        hint="CSV, text or xlsx, up to 5 MB."
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={({ target }) => setHasFile(target.value !== '')}
      />
      {hasFile && (
        <div className="row">
          <button type="button" className="button quiet small" onClick={dropFile}>
            Remove the file
          </button>
        </div>
      )}
    </>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return (
    warnings.length > 0 && (
      <Notice>
        {warnings.map((warning, index) => (
          <p key={index}>{warning}</p>
        ))}
      </Notice>
    )
  );
}
