import type { ReactNode } from 'react';
import {
  type DeliveryFragment,
  WebhookDeliveryResendMutation,
  WebhookDeliverySkipMutation,
  type WebhookDeliveryStatus,
  type WebhookFragment,
  WebhookUpdateMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Badge, Notice } from '@/ui/page';
import { Time } from '@/ui/time';
import { subjectOf, troubleOf } from './words';

export function Health({ webhook: { status, failingDelivery } }: { webhook: WebhookFragment }): ReactNode {
  if (status !== 'ON') return <Badge tone={status === 'PAUSED' ? undefined : 'bad'}>Off</Badge>;
  return failingDelivery ? <Badge tone="bad">Failing</Badge> : <Badge tone="good">On</Badge>;
}

const WHY_OFF = {
  PAUSED: 'An organizer switched it off.',
  GONE: 'It was switched off because its address no longer takes deliveries. It may need a new one.',
  GAVE_UP: 'It was switched off after three days of failures.',
  ORGANIZER_LEFT:
    'It was switched off because whoever set it up is no longer an organizer. Switch it on only if you trust where it leads.',
};

/** Why nothing is arriving, and what can be done about it. */
export function Trouble({ webhook }: { webhook: WebhookFragment }): ReactNode {
  const { id: webhookId, kind, status, failingDelivery: failing, retryAt } = webhook;
  if (status !== 'ON') {
    return (
      <Notice tone={status === 'PAUSED' ? undefined : 'bad'}>
        <div className="stack-s">
          <p>
            {WHY_OFF[status]}{' '}
            {kind === 'SIGNED'
              ? 'When it is switched on, it is sent all that it missed.'
              : 'What happens meanwhile is not posted.'}
          </p>
          <div className="row">
            <ActionButton
              mutation={WebhookUpdateMutation}
              input={{ webhookId, enabled: true }}
              look="primary small"
            >
              Switch on
            </ActionButton>
            {kind === 'SIGNED' && (
              <ConfirmButton
                mutation={WebhookUpdateMutation}
                input={{ webhookId, enabled: true, skipWaiting: true }}
                look="small"
                title="Skip what it missed?"
                description="It is switched on, and is sent only what happens from now on."
                confirm="Skip and switch on"
              >
                Start from now
              </ConfirmButton>
            )}
          </div>
        </div>
      </Notice>
    );
  }
  if (!failing) return null;
  return (
    <Notice tone="bad">
      <div className="stack-s">
        <p>
          <strong>{subjectOf(failing)}</strong> has failed{' '}
          {failing.attempts === 1 ? 'once' : `${failing.attempts} times`}, and the rest wait behind it.{' '}
          {troubleOf(failing)}
        </p>
        {retryAt && (
          <p>
            Next try: <Time at={retryAt} />
          </p>
        )}
        <div className="row">
          <ActionButton
            mutation={WebhookDeliveryResendMutation}
            input={{ deliveryId: failing.id }}
            look="small"
          >
            Try now
          </ActionButton>
          <ConfirmButton
            mutation={WebhookDeliverySkipMutation}
            input={{ deliveryId: failing.id }}
            look="small"
            title="Skip this delivery?"
            description="Those behind it go next. You can still send it from the log."
            confirm="Skip it"
          >
            Skip
          </ConfirmButton>
        </div>
      </div>
    </Notice>
  );
}

const STATUSES: Record<WebhookDeliveryStatus, ReactNode> = {
  PENDING: <Badge>Waiting</Badge>,
  DELIVERED: <Badge tone="good">Delivered</Badge>,
  FAILED: <Badge tone="bad">Failed</Badge>,
  SKIPPED: <Badge>Skipped</Badge>,
};

export function DeliveryLine({
  delivery,
  signed,
}: {
  delivery: DeliveryFragment;
  signed: boolean;
}): ReactNode {
  const { id, status, subject, manual, attempts, durationMs, createdAt, messageId } = delivery;
  const facts = [
    manual && subject !== 'TEST' && 'sent again',
    attempts > 1 && `${attempts} attempts`,
    signed && durationMs !== null && `${durationMs} ms`,
    signed && messageId,
  ];
  return (
    <li className="stack-s">
      <div className="row spread">
        <p className="row">
          <strong>{subjectOf(delivery)}</strong>
          {STATUSES[status]}
        </p>
        {status !== 'PENDING' && subject !== 'TEST' && (
          <ActionButton
            mutation={WebhookDeliveryResendMutation}
            input={{ deliveryId: id }}
            look="quiet small"
          >
            Send again
          </ActionButton>
        )}
      </div>
      <p className="small soft">
        <Time at={createdAt} />
        {facts.map((fact) => fact && ` · ${fact}`)}
      </p>
      {attempts > 0 && status !== 'DELIVERED' && <p className="small">{troubleOf(delivery)}</p>}
    </li>
  );
}
