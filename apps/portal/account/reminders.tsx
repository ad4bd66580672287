import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { RemindersQuery, RosterPlaceClaimMutation } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Link } from '@/ui/link';
import { Notice, Section } from '@/ui/page';

/** What is left for the viewer to do to be fully in: make an account, or take their place on a roster. */
export async function Reminders(): Promise<ReactNode> {
  const { viewer } = await query(RemindersQuery, {});
  if (viewer?.isWalkIn) {
    return (
      <Notice>
        Only this browser knows you, for 90 days.{' '}
        <Link href="/sign-up?next=/account">Make it an account</Link> to keep your player and rating.
      </Notice>
    );
  }
  if (!viewer?.rosterPlaces.length) return null;
  return (
    <Section title="You are on a roster">
      <ul className="list">
        {viewer.rosterPlaces.map(({ playerId, playerName, leagueName }) => (
          <li key={playerId} className="row spread">
            <p>
              <strong>
                <bdi>{playerName}</bdi>
              </strong>{' '}
              in <bdi>{leagueName}</bdi> has your address.
            </p>
            <ActionButton mutation={RosterPlaceClaimMutation} input={{ playerId }} look="primary small">
              That is me
            </ActionButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}
