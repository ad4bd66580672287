import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { WebhooksPageQuery } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Empty, Notice, PageHead, Section } from '@/ui/page';
import { AddWebhook } from '@/webhooks/forms';
import { Health } from '@/webhooks/health';
import { sentTo, webhooksPath } from '@/webhooks/words';

export const metadata = privatePage('Slack, Discord and webhooks');

export default async function WebhooksPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const { id, slug, visibility, archivedAt } = await loadOrganizedLeague((await params).slug);
  const { league, webhookEventTypes } = await query(WebhooksPageQuery, { slug });
  const webhooks = found(league?.webhooks).nodes;
  return (
    <>
      <PageHead
        title="Slack, Discord and webhooks"
        deck="Send the league’s news to a channel, or to a program of your own."
      />
      <div className="halves">
        {webhooks.length > 0 && (
          <Section title="Where news goes">
            <ul className="list">
              {webhooks.map((webhook) => (
                <li key={webhook.id}>
                  <p className="row spread">
                    <Link href={`${webhooksPath(slug)}/${webhook.id}`}>
                      <bdi>{webhook.name}</bdi>
                    </Link>
                    <Health webhook={webhook} />
                  </p>
                  <p className="small soft">{sentTo(webhook)}</p>
                </li>
              ))}
            </ul>
          </Section>
        )}
        <Section title="Add a webhook">
          {visibility === 'PRIVATE' && (
            <Notice>
              This league is private, but whoever can read the channel will see its names and results.
            </Notice>
          )}
          {archivedAt ? (
            <Empty title="An archived league has no news">Reopen it in the settings first.</Empty>
          ) : (
            <AddWebhook league={{ id, slug }} types={webhookEventTypes} />
          )}
        </Section>
      </div>
    </>
  );
}
