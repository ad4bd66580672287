import type { ReactNode } from 'react';
import { DeleteLeague } from '@/admin/delete-league';
import { LeagueArchiveMutation, type LeagueFragment, LeagueReopenMutation } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Section } from '@/ui/page';
import { Time } from '@/ui/time';

export function Lifecycle({ league }: { league: LeagueFragment }): ReactNode {
  const input = { leagueId: league.id };
  return (
    <Section title="Archive or delete">
      <p className="small soft">
        An archived league can be read but not played in. A deleted one is gone, and can be restored for 30
        days.
      </p>
      <div className="row">
        {league.archivedAt ? (
          <ActionButton mutation={LeagueReopenMutation} input={input} look="primary small">
            Reopen
          </ActionButton>
        ) : (
          <ConfirmButton
            mutation={LeagueArchiveMutation}
            input={input}
            title="Archive the league?"
            description="Its tables and matches stay readable. Nobody can play or join, clocks stop, and no mail is sent. You can reopen it at any time."
            confirm="Archive the league"
          >
            Archive
          </ConfirmButton>
        )}
        <DeleteLeague league={league} own next="/account" />
      </div>
    </Section>
  );
}

interface Visit {
  id: string;
  administratorName: string | null;
  reason: string;
  startedAt: string;
}

export function Visits({ visits }: { visits: Visit[] }): ReactNode {
  if (visits.length === 0) return null;
  return (
    <Section title="Opened by an administrator">
      <ul className="list">
        {visits.map(({ id, administratorName, reason, startedAt }) => (
          <li key={id}>
            <p>
              <q dir="auto">{reason}</q>
            </p>
            <p className="small soft">
              <bdi>{administratorName ?? 'A former administrator'}</bdi>, for an hour from{' '}
              <Time at={startedAt} />
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
