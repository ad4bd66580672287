import type { ReactNode } from 'react';

export interface Column {
  label: ReactNode;
  /** The label in full, where it is an abbreviation. */
  title?: string;
  className?: string;
}

export function numeric(label: ReactNode, title?: string): Column {
  return { label, title, className: 'num' };
}

/** A numeric column that a narrow screen leaves out. */
export function wideNumeric(label: ReactNode, title?: string): Column {
  return { label, title, className: 'num wide-only' };
}

interface TableProps {
  label: string;
  /** A string is a column with only a label, and false is one that is left out. */
  columns: (Column | string | false)[];
  /** Shown, unlike the label. */
  caption?: ReactNode;
  foot?: ReactNode;
  /** The rows. */
  children: ReactNode;
}

/** A table that scrolls sideways, by keyboard too, rather than widen the page. */
export function Table({ label, columns, caption, foot, children }: TableProps): ReactNode {
  const headings = columns.map((column) => (typeof column === 'string' ? { label: column } : column));
  return (
    <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      <table className="table">
        <caption className="visually-hidden">{label}</caption>
        {caption && <caption>{caption}</caption>}
        <thead>
          <tr>{headings.map((column, index) => column && <Heading key={index} {...column} />)}</tr>
        </thead>
        <tbody>{children}</tbody>
        {foot}
      </table>
    </div>
  );
}

function Heading({ label, title, className }: Column): ReactNode {
  return (
    <th scope="col" className={className}>
      {title === undefined ? label : <abbr title={title}>{label}</abbr>}
    </th>
  );
}
