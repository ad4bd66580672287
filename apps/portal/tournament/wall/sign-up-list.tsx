import type { ReactNode } from 'react';
import type { SignUpListFragment } from '@/generated/graphql';
import { count } from '@/ui/format';
import { Time } from '@/ui/time';
import type { Phase } from '../phase';
import { Panel } from './panel';

export function SignUpList({ signUp, phase }: { signUp: SignUpListFragment; phase: Phase }): ReactNode {
  const { entries, cap, placedCount, waitingCount, checkedInCount, opensAt, closesAt } = signUp;
  const title = [
    cap ? `${placedCount} of ${cap} places taken` : count(placedCount, 'player'),
    waitingCount > 0 && `${waitingCount} waiting`,
    phase.checkingIn && `${checkedInCount} checked in`,
  ];
  const unlisted = placedCount + waitingCount - entries.nodes.length;
  const [what, at] = phase.status === 'SCHEDULED' ? ['opens', opensAt] : ['closes', closesAt];
  return (
    <Panel title={title.filter(Boolean).join(' · ')}>
      {at && phase.status !== 'CLOSED' && (
        <p className="soft">
          Sign-up {what} on <Time at={at} />.
        </p>
      )}
      <ul className="wall-list">
        {entries.nodes.map(({ player, checkedIn, waitingPosition }) => (
          <li key={player.id} data-faint={phase.checkingIn ? !checkedIn : waitingPosition !== null}>
            <bdi>{player.name}</bdi>
            {waitingPosition && <small>waiting</small>}
            {checkedIn && (
              <b role="img" aria-label="checked in">
                ✓
              </b>
            )}
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p className="soft">and {unlisted.toLocaleString('en')} more</p>}
    </Panel>
  );
}
