import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SpentLink } from '@/account/ticket';
import { query } from '@/api/server';
import { InvitedSignUpQuery } from '@/generated/graphql';
import { signUpPath } from '@/tournament/paths';
import { type RouteProps, withSearch } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Sign up');

/** The short address in a sign-up's QR code. */
export default async function JoinAndSignUp({ params }: RouteProps<'code' | 'seasonId'>): Promise<ReactNode> {
  const { code, seasonId } = await params;
  const { invitation } = await query(InvitedSignUpQuery, { code, seasonId });
  if (!invitation) return <SpentLink />;
  redirect(withSearch(`/join/${code}`, { next: signUpPath(invitation.leagueSlug, seasonId) }));
}
