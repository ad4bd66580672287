import type { ReactNode } from 'react';
import { signedIn } from '@/account/load';
import { found, query } from '@/api/server';
import { NotificationSettingsQuery } from '@/generated/graphql';
import { PushSwitch } from '@/notifications/push-switch';
import { PreferencesForm, SoundSwitch } from '@/notifications/settings';
import { privatePage } from '@/ui/metadata';
import { PageHead, Section } from '@/ui/page';

export const metadata = privatePage('Notification settings');

export default async function NotificationSettingsPage(): Promise<ReactNode> {
  const { viewer, mailService, notificationPreferences } = await query(NotificationSettingsQuery, {});
  const { id } = await signedIn(viewer);
  return (
    <>
      <PageHead
        kicker="Your account"
        title="How you are told"
        deck="Nothing is pushed or mailed about a board that you are looking at."
      />
      <div className="halves">
        <Section title="On this device">
          <PushSwitch accountId={id} />
          <SoundSwitch />
        </Section>
        <Section title="When you are away">
          <PreferencesForm preferences={found(notificationPreferences)} sendsMail={mailService.sends} />
        </Section>
      </div>
    </>
  );
}
