import type { ReactNode } from 'react';
import type { DisputesFragment } from '@/generated/graphql';
import { isolate, shownOf } from '@/ui/format';
import { Section } from '@/ui/page';
import { ScoreDialog } from './score-dialog';
import { Claims } from './score-picker';

export function Disputes({ disputedMatches: { nodes, totalCount } }: DisputesFragment): ReactNode {
  if (totalCount === 0) return null;
  return (
    <Section title="Disputed results" aside={shownOf({ nodes, totalCount })}>
      <ul className="list">
        {nodes.map((match) => {
          const name = match.seats.nodes.map(({ player }) => isolate(player.name)).join(' v ');
          return (
            <li key={match.id} className="row spread">
              <div>
                <h3>{name}</h3>
                <Claims match={match} />
                {match.resultReport?.claims.length === 1 && <p>Their opponent says that is wrong.</p>}
              </div>
              <ScoreDialog matchId={match.id} name={name} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
