import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { MailPreferencesQuery } from '@/generated/graphql';
import { Section } from '@/ui/page';
import { PreferencesForm } from './forms';

/** The signed-in account's choices, on a site that sends mail. */
export async function AccountMail(): Promise<ReactNode> {
  const { mailService, mailPreferences } = await query(MailPreferencesQuery, {});
  if (!mailService.sends || !mailPreferences) return null;
  return (
    <Section title="Mail" id="mail">
      <PreferencesForm preferences={mailPreferences} />
    </Section>
  );
}
