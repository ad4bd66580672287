'use client';

import { useState, type ReactNode } from 'react';
import type { PayloadOf } from '@/api/operation';
import { LeagueImportMutation } from '@/generated/graphql';
import { base64Of } from '@/ui/forms/files';
import { Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { Link } from '@/ui/link';
import { Time } from '@/ui/time';
import { Ticket } from './ticket';

const MOST_MEGABYTES = 8;

type Arrival = PayloadOf<LeagueImportMutation>;

function Arrived({ league, pausedUntil }: Arrival): ReactNode {
  const desk = `/leagues/${league?.slug}/organize`;
  return (
    <Ticket
      kicker="Imported"
      title={
        <>
          <bdi>{league?.name}</bdi> is here
        </>
      }
      deck="You are its organizer."
    >
      <p>
        Everyone must claim their player again, you too: their claim links are on the roster. Old invite,
        calendar and mailed links do not work here.
      </p>
      {pausedUntil && (
        <p>
          Every clock is stopped until <Time at={pausedUntil} />. You can resume a match or a stage sooner.
          Throws that were still sealed must be made again.
        </p>
      )}
      <div className="row">
        <Link className="button primary" href={`${desk}/roster`}>
          Open the roster
        </Link>
        <Link className="button quiet" href={`/leagues/${league?.slug}`}>
          See the league
        </Link>
      </div>
    </Ticket>
  );
}

export function ImportLeague(): ReactNode {
  const [arrival, setArrival] = useState<Arrival>();
  const [file, setFile] = useState('');

  /** The browser holds the form back for as long as the picker has a complaint. */
  async function choose(picker: HTMLInputElement): Promise<void> {
    const [chosen] = picker.files ?? [];
    const tooLarge = (chosen?.size ?? 0) > MOST_MEGABYTES * 1_000_000;
    picker.setCustomValidity(
      tooLarge ? `A league’s file can have at most ${MOST_MEGABYTES} MB.` : 'Choose a file that can be read.',
    );
    if (!chosen || tooLarge) return void picker.reportValidity();
    const read = await base64Of(chosen).catch(() => null);
    if (read === null || picker.files?.[0] !== chosen) return;
    setFile(read);
    picker.setCustomValidity('');
  }

  if (arrival) return <Arrived {...arrival} />;
  return (
    <Ticket
      kicker="For organizers"
      title="Bring a league here"
      deck="On its present site, export it under Organize → Settings."
    >
      <Form
        mutation={LeagueImportMutation}
        input={(values) => ({ file, slug: values.optional('slug') })}
        submit="Import the league"
        waiting="Checking every match. A large league can take a minute or two."
        onDone={setArrival}
      >
        <Field
          name="file"
          label="The league’s file"
          hint={`Its name ends in .throwdown. Up to ${MOST_MEGABYTES} MB.`}
          type="file"
          onChange={({ target }) => void choose(target)}
          required
        />
        <Field
          name="slug"
          label="Address (optional)"
          hint="What follows /leagues/. Leave it empty to keep the one it had."
          autoCapitalize="none"
        />
      </Form>
    </Ticket>
  );
}
