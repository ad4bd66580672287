'use client';

import { useRef, useState, type ReactNode } from 'react';
import { ApiError } from '@/api/request';
import { Field, Select, TextArea } from '@/ui/forms/fields';
import { base64Of } from '@/ui/forms/files';
import type { Values } from '@/ui/forms/form';
import { Notice } from '@/ui/page';

export const MOST_BYTES = 5 * 1024 * 1024;

const ENCODINGS = {
  'windows-1252': 'Western European',
  macintosh: 'Western European, from a Mac',
  'windows-1250': 'Polish, Czech, Hungarian',
  'iso-8859-2': 'Polish, Czech, Hungarian',
  'windows-1251': 'Russian, Ukrainian, Bulgarian',
  'koi8-r': 'Russian',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  'utf-8': 'Unicode',
  'utf-16-le': 'Unicode',
  'utf-16-be': 'Unicode',
  'utf-32-le': 'Unicode',
  'utf-32-be': 'Unicode',
};

/** The file that SourceFields was given, or else its text. */
export async function sourceOf(
  values: Values,
  form: HTMLFormElement,
): Promise<{ text?: string; file?: string; encoding?: string; sheet?: string }> {
  const file = new FormData(form).get('file');
  if (!(file instanceof File) || file.name === '') return { text: values.text('text') };
  if (file.size > MOST_BYTES) throw new ApiError('The file is larger than 5 MB.', 'TOO_LARGE');
  return {
    file: await base64Of(file),
    encoding: values.optional('encoding'),
    sheet: values.optional('sheet') ?? values.optional('sheetName'),
  };
}

export function SourceFields({
  label,
  example,
  multiple,
}: {
  label: string;
  example: string;
  multiple?: boolean;
}): ReactNode {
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
        label={multiple ? 'Or choose files' : 'Or choose a file'}
        multiple={multiple}
        hint="CSV, text or xlsx, up to 5 MB."
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={({ target }) => setHasFile(target.value !== '')}
      />
      {hasFile && (
        <div className="row">
          <button type="button" className="button quiet small" onClick={dropFile}>
            Remove the {multiple ? 'files' : 'file'}
          </button>
        </div>
      )}
    </>
  );
}

export function DateOrderField(): ReactNode {
  return (
    <Select name="dateOrder" label="7/2/99 means">
      <option value="">Tell from the dates</option>
      <option value="DAY_FIRST">7 February</option>
      <option value="MONTH_FIRST">July 2</option>
    </Select>
  );
}

/** Stands in the preview of a file whose encoding is in doubt, so that the choice goes when the form changes. */
export function EncodingChoice({
  form,
  encoding,
}: {
  form: HTMLFormElement;
  encoding?: string | null;
}): ReactNode {
  return (
    encoding && (
      <Select
        name="encoding"
        label="Names misspelled? Choose the file’s encoding"
        form={form.id}
        defaultValue={encoding}
        onChange={() => form.requestSubmit()}
      >
        {Object.entries(ENCODINGS).map(([name, languages]) => (
          <option key={name} value={name}>
            {languages} ({name})
          </option>
        ))}
      </Select>
    )
  );
}

/** Like EncodingChoice, for a workbook with several sheets. */
export function SheetChoice(props: {
  form: HTMLFormElement;
  sheet?: string | null;
  sheets: string[];
}): ReactNode {
  const { form, sheet, sheets } = props;
  return (
    sheets.length > 1 && (
      <Select
        name="sheet"
        label="Sheet"
        form={form.id}
        defaultValue={sheet ?? undefined}
        onChange={() => form.requestSubmit()}
      >
        {sheets.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Select>
    )
  );
}

/** For a workbook whose sheet cannot be read, and so has no preview to choose another in. */
export function SheetField(): ReactNode {
  return <Field name="sheetName" label="The workbook’s sheet is called" autoComplete="off" />;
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
