'use client';

import type { ReactNode } from 'react';
import { query } from '@/api/browser';
import {
  PreviewEntrantChangeQuery,
  type EntrantPreviewFragment,
  type EntrantPreviewInput,
} from '@/generated/graphql';
import { TableChanges } from '@/officiate/consequences';
import { CancelButton, Dialog } from '@/ui/dialog';
import type { Values } from '@/ui/forms/form';
import { count, decimal, halves, isolate } from '@/ui/format';
import { Notice } from '@/ui/page';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { Time } from '@/ui/time';

const LISTED_AT_ONCE = 6;

type Plan = EntrantPreviewFragment['fixtures'][number];

function fateOf({ roundBefore, roundAfter, statusBefore, statusAfter, voidsMatch }: Plan): string {
  if (roundBefore === null) return 'new';
  if (roundBefore !== roundAfter) return `moved from round ${roundBefore}`;
  if (statusBefore === 'PLAYED') return 'the forfeit is undone, and it is played';
  if (voidsMatch) return 'its match is voided, and it starts again';
  if (statusAfter === 'WALKOVER') return 'a walkover';
  return statusBefore === statusAfter ? 'other players' : 'to be played after all';
}

function Effects(preview: EntrantPreviewFragment): ReactNode {
  const { warnings, roundsBefore, roundsAfter, endsAt, fixtures, fixtureCount } = preview;
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
      <p>
        {roundsAfter === roundsBefore ? 'Still ' : ''}
        <strong>{count(roundsAfter, 'round')}</strong>
        {roundsAfter !== roundsBefore && ` in place of ${roundsBefore}`}
        {endsAt && (
          <>
            , ending on <Time at={endsAt} show="date" />
          </>
        )}
        .
      </p>
      <TableChanges
        title="Table"
        changes={preview.standings}
        show={(points) => (Number.isInteger(2 * points) ? halves(points) : decimal(points, 2))}
      />
      {fixtureCount > 0 && (
        <details open={fixtureCount <= LISTED_AT_ONCE}>
          <summary>{count(fixtureCount, 'fixture changes', 'fixtures change')}</summary>
          <ul className="list small">
            {fixtures.map((plan, index) => (
              <li key={index}>
                Round {plan.roundAfter},{' '}
                <strong>{plan.players.map(({ name }) => isolate(name)).join(' v ') || 'the game'}</strong>:{' '}
                {fateOf(plan)}
              </li>
            ))}
            {fixtureCount > fixtures.length && <li>And {fixtureCount - fixtures.length} more.</li>}
          </ul>
        </details>
      )}
    </>
  );
}

interface EntrantChangeProps {
  trigger: string;
  title: string;
  description: string;
  change(values: Values): EntrantPreviewInput;
  /** The button that does it. */
  confirm(change: EntrantPreviewInput, close: () => void): ReactNode;
  children?: ReactNode;
}

/** A dialog that shows what a change of entrants would do, as soon as it is known who it is about. */
export function EntrantChange({ change, confirm, children, ...dialog }: EntrantChangeProps): ReactNode {
  async function preview(values: Values, close: () => void): Promise<Preview> {
    const input = change(values);
    const { entrantPreview } = await query(PreviewEntrantChangeQuery, { input });
    const errors = entrantPreview.userErrors;
    const view = errors.length === 0 && (
      <>
        <Effects {...entrantPreview} />
        <div className="row">
          {confirm(input, close)}
          <CancelButton />
        </div>
      </>
    );
    return { errors, view };
  }

  return (
    <Dialog {...dialog} look="quiet small">
      {(close) => (
        <PreviewForm
          preview={(values) => preview(values, close)}
          submit="Preview"
          actions={<CancelButton />}
          unasked
        >
          {children}
        </PreviewForm>
      )}
    </Dialog>
  );
}
