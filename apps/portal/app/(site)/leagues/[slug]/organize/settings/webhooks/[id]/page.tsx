import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { WebhookPageQuery, WebhookUpdateMutation } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { ActionButton } from '@/ui/forms/action-button';
import { readSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Empty, FactList, PageHead, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { Time } from '@/ui/time';
import { DeleteWebhook, EditWebhook, RotateSecret, TestWebhook } from '@/webhooks/forms';
import { DeliveryLine, Health, Trouble } from '@/webhooks/health';
import { KINDS, sentTo, webhooksPath } from '@/webhooks/words';

export const metadata = privatePage('Webhook');

export default async function WebhookPage(props: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const params = await props.params;
  const { slug } = await loadOrganizedLeague(params.slug);
  const search = await readSearch(props);
  const { league, webhookEventTypes } = await query(WebhookPageQuery, {
    slug,
    id: params.id,
    after: search.after,
  });
  const { deliveries, ...webhook } = found(league?.webhook);
  const { id: webhookId, kind, oldSecretExpiresAt } = webhook;
  const signed = kind === 'SIGNED';
  return (
    <>
      <PageHead
        kicker={<Link href={webhooksPath(slug)}>All webhooks</Link>}
        title={<bdi>{webhook.name}</bdi>}
      >
        <Health webhook={webhook} />
      </PageHead>
      <Trouble webhook={webhook} />
      <div className="halves">
        <div className="page">
          <div className="stack">
            <FactList
              facts={[
                ['Goes to', webhook.address ?? KINDS[kind].label],
                ['Sends', sentTo(webhook)],
                ['Looked after by', <bdi key="name">{webhook.organizerName ?? 'Nobody'}</bdi>],
              ]}
            />
            <TestWebhook webhookId={webhookId} />
            <div className="row">
              <EditWebhook webhook={webhook} types={signed ? webhookEventTypes : []} />
              {webhook.status === 'ON' && (
                <ActionButton
                  mutation={WebhookUpdateMutation}
                  input={{ webhookId, enabled: false }}
                  look="small"
                >
                  Switch off
                </ActionButton>
              )}
              <DeleteWebhook slug={slug} webhookId={webhookId} />
            </div>
          </div>
          {signed && (
            <Section title="Secret">
              <RotateSecret webhookId={webhookId} />
              {oldSecretExpiresAt && (
                <p className="small soft">
                  The one before it also signs until <Time at={oldSecretExpiresAt} />.
                </p>
              )}
            </Section>
          )}
        </div>
        <Section title="Deliveries" id="deliveries">
          {deliveries.nodes.length === 0 ? (
            <Empty title="Nothing has been sent yet">Send a test to see that it arrives.</Empty>
          ) : (
            <ul className="list">
              {deliveries.nodes.map((delivery) => (
                <DeliveryLine key={delivery.id} delivery={delivery} signed={signed} />
              ))}
            </ul>
          )}
          <Pager
            path={`${webhooksPath(slug)}/${webhookId}`}
            search={search}
            pageInfo={deliveries.pageInfo}
            anchor="deliveries"
          />
        </Section>
      </div>
    </>
  );
}
