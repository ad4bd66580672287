'use client';

import { useState, type ReactNode } from 'react';
import { DeadHeatSettleMutation, type DeadHeatFragment } from '@/generated/graphql';
import { heatText, sideOfLine } from '@/season/tables/dead-heats';
import { shuffled } from '@/set-up/seeding';
import { ActionButton } from '@/ui/forms/action-button';
import { CancelButton, Dialog } from '@/ui/dialog';
import { isolate } from '@/ui/format';
import { Badge } from '@/ui/page';

/** Puts players who are level in order, by hand or by lot. */
export function HeatOrder({
  heat,
  onDone,
  children,
}: {
  heat: DeadHeatFragment;
  onDone(): void;
  children?: ReactNode;
}): ReactNode {
  const [order, setOrder] = useState(heat.players);
  const raise = (index: number): void =>
    setOrder(order.toSpliced(index - 1, 2, ...order.slice(index - 1, index + 1).reverse()));

  return (
    <div className="stack-s">
      <ol className="list" aria-live="polite">
        {order.map((player, index) => (
          <li key={player.id} className="row spread">
            <span>
              <bdi>{player.name}</bdi>{' '}
              <Badge tone={index < heat.places ? 'good' : undefined}>{sideOfLine(heat, index)}</Badge>
            </span>
            {index > 0 && (
              <button
                type="button"
                className="button quiet small"
                aria-label={`Move ${isolate(player.name)} up`}
                onClick={() => raise(index)}
              >
                Up
              </button>
            )}
          </li>
        ))}
      </ol>
      <div className="row">
        <ActionButton
          mutation={DeadHeatSettleMutation}
          input={{ stageId: heat.stage?.id ?? '', playerIds: order.map(({ id }) => id) }}
          look="primary"
          onDone={onDone}
        >
          Settle it in this order
        </ActionButton>
        <button type="button" className="button quiet" onClick={() => setOrder(shuffled(order))}>
          Draw lots
        </button>
        {children}
      </div>
    </div>
  );
}

export function SettleHeat({ heat }: { heat: DeadHeatFragment }): ReactNode {
  return (
    <Dialog
      trigger={heat.settledBy ? 'Change the order' : 'Settle it'}
      look={heat.settledBy ? 'quiet small' : 'primary small'}
      title="Who goes through?"
      description={`${heatText(heat)} The order is public, and changes no rank. Once a match of the playoff has opened, changing it takes a substitution too.`}
    >
      {(close) => (
        <HeatOrder heat={heat} onDone={close}>
          <CancelButton />
        </HeatOrder>
      )}
    </Dialog>
  );
}
