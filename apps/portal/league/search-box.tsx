import type { ReactNode } from 'react';

interface SearchBoxProps {
  action: string;
  label: string;
  name?: string;
  value?: string;
  /** Other parts of the query string to keep. */
  keep?: Record<string, string | undefined>;
}

/** A plain GET form, so it works without JavaScript. The page that answers opens at the box, with the results under it. */
export function SearchBox({ action, label, name = 'q', value, keep = {} }: SearchBoxProps): ReactNode {
  return (
    <form id="search" className="inline-form" role="search" aria-label={label} action={`${action}#search`}>
      {Object.entries(keep).map(
        ([key, kept]) => kept && <input key={key} type="hidden" name={key} value={kept} />,
      )}
      <input
        className="input"
        type="search"
        name={name}
        defaultValue={value}
        aria-label={label}
        placeholder={label}
        maxLength={80}
      />
      <button className="button quiet">Search</button>
    </form>
  );
}
