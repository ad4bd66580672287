import type { ReactNode } from 'react';
import { type DeletedLeaguesFragment, LeagueRestoreMutation } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { Time } from '@/ui/time';

export function DeletedLeagues({ deletedLeagues: { nodes } }: DeletedLeaguesFragment): ReactNode {
  if (nodes.length === 0) return null;
  return (
    <Section title="Deleted leagues">
      <ul className="list">
        {nodes.map(({ id, name, purgeAt, deletedByAdministrator }) => (
          <li key={id} className="row spread">
            <p>
              <strong>
                <bdi>{name}</bdi>
              </strong>{' '}
              <span className="small soft">
                is purged for good on <Time at={purgeAt} show="date" />
              </span>
            </p>
            {deletedByAdministrator ? (
              <p className="small">
                An administrator deleted it. <Link href="/about">Ask them</Link> to restore it.
              </p>
            ) : (
              <ActionButton
                mutation={LeagueRestoreMutation}
                input={{ leagueId: id }}
                look="small"
                label={`Restore ${name}`}
              >
                Restore
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
