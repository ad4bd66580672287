import { Leagues } from '@throwdown/leagues';
import type { NewNotice, NoticeKind } from '@throwdown/notifications';
import { type Webhook, webhookPath, Webhooks } from './webhooks';

const MEND = 'Look at its log, put it right and switch it on again.';
const WHY_OFF: Readonly<Record<Webhook['status'], string>> = {
  ON: 'It has been switched on again.',
  PAUSED: 'An organizer has seen to it.',
  GONE: `Its address no longer takes deliveries. ${MEND}`,
  GAVE_UP: `It has failed for three days. ${MEND}`,
  ORGANIZER_LEFT: 'Whoever set it up is no longer an organizer. Switch it on if the league still wants it.',
};

export const switchedOff: NoticeKind<{ webhookId: string }> = {
  name: 'WEBHOOK_SWITCHED_OFF',
  topic: 'DESK',
  async write({ loader }, { detail }) {
    const webhook = await loader.load(Webhooks, detail.webhookId);
    const league = webhook && (await loader.load(Leagues, webhook.leagueId));
    if (!league) return null;
    return {
      title: `${league.name}: the webhook “${webhook.name}” was switched off`,
      body: WHY_OFF[webhook.status],
      path: webhookPath(league.slug, webhook.id),
      action: 'Open the webhook',
      outdated: webhook.status === 'ON' || webhook.status === 'PAUSED',
    };
  },
};

export function switchedOffNotice({ id, leagueId }: Webhook, now: number): NewNotice {
  const thread = `webhook ${id}`;
  const [key, detail] = [`${thread} off ${now}`, { webhookId: id }];
  return { kind: switchedOff.name, key, thread, leagueId, detail, to: { organizers: true } };
}
