import type { ReactNode } from 'react';
import { withSearch } from '@/ui/address';
import { Link } from '@/ui/link';
import { Notice, Section } from '@/ui/page';

/** Says so when the address asks for a day that there never was. `asOf` is the end of that day. */
export function NoSuchDay({ day, asOf }: { day?: string; asOf?: string }): ReactNode {
  return (
    day &&
    !asOf && (
      <Notice tone="bad">
        There is no day <bdi>{day.slice(0, 20)}</bdi>, so this is today’s table.
      </Notice>
    )
  );
}

interface AsOfProps {
  path: string;
  /** What else the address must keep. */
  keep?: Record<string, string>;
  day?: string;
  timeZone: string;
}

export function AsOf({ path, keep = {}, day, timeZone }: AsOfProps): ReactNode {
  return (
    <Section
      title="Turn back the clock"
      aside={day && <Link href={withSearch(path, keep)}>Back to today</Link>}
    >
      <form className="inline-form" action={path}>
        {Object.entries(keep).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <input
          className="input"
          type="date"
          name="on"
          defaultValue={day}
          aria-label="The table at the end of this day"
          required
        />
        <button className="button quiet">Show</button>
      </form>
      <p className="small soft">
        A day ends at midnight in the league’s zone, {timeZone.replaceAll('_', ' ')}.
      </p>
    </Section>
  );
}
