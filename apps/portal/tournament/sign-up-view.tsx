'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  type OwnEntryFragment,
  OwnEntryLiveSubscription,
  type SignUpListFragment,
  SignUpLiveSubscription,
} from '@/generated/graphql';
import type { FoundPlayers } from '@/player/player-picker';
import type { ShownSeason } from '@/season/shown';
import { withSearch } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { LivePage } from '@/ui/live-page';
import { Badge, Empty, FactList, Notice, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { Time } from '@/ui/time';
import { OwnEntry } from './own-entry';
import { usePhase } from './phase';
import { EntryTools, SignUpTools } from './sign-up-tools';

export interface SignUpProps {
  season: ShownSeason;
  rendered: SignUpListFragment & OwnEntryFragment;
  renderedAt: number;
  page: { path: string; search: Record<string, string | undefined>; first: number };
  signedIn: boolean;
  /** For an organizer: the link and its code, and whom they can add. */
  desk: { share: ReactNode; players: FoundPlayers } | null;
  /** What takes the list's place after the draw. */
  children: ReactNode;
}

export function SignUpView({
  season,
  rendered,
  renderedAt,
  page,
  signedIn,
  desk,
  children,
}: SignUpProps): ReactNode {
  const { id } = season;
  const playerId = season.league.viewerPlayer?.id;
  const variables = { id, first: page.first, after: page.search.after };
  // A draw can be undone, so the list is followed after it too.
  const follows = !season.closedAt;
  const signUp = useLive(
    SignUpLiveSubscription,
    follows ? variables : null,
    rendered as SignUpListFragment,
    (pushed) => pushed.signUpUpdated,
  );
  const { entry } = useLive(
    OwnEntryLiveSubscription,
    follows && playerId ? { id, playerId } : null,
    rendered as OwnEntryFragment,
    (pushed) => pushed.signUpUpdated,
  );
  const phase = usePhase(signUp, renderedAt);
  const { checkingIn } = phase;
  const { entries, placedCount, waitingCount, cap, opensAt, closesAt, checkInOpensAt } = signUp;

  if (phase.status === 'ENDED')
    return (
      <>
        {entry?.drawn === false && (
          <Notice>
            The draw was made without you:{' '}
            {entry.waitingPosition ? 'no place came free' : 'you had not checked in'}.
          </Notice>
        )}
        {children}
      </>
    );

  const list = (nodes: typeof entries.nodes): ReactNode => (
    <ol className="list">
      {nodes.map((each) => (
        <li key={each.player.id} className="row spread">
          <span>
            {each.waitingPosition && `${each.waitingPosition}. `}
            <bdi>{each.player.name}</bdi> {each.checkedIn && <Badge tone="good">Here</Badge>}
          </span>
          {desk && <EntryTools seasonId={id} entry={each} checkingIn={checkingIn} />}
        </li>
      ))}
    </ol>
  );
  return (
    <LivePage value>
      {playerId && <OwnEntry seasonId={id} playerId={playerId} signUp={signUp} phase={phase} entry={entry} />}
      {!playerId && !desk && (
        <Notice>
          To play, scan the organizer’s code or open their link.{' '}
          {!signedIn && (
            <>
              If you are in this league already,{' '}
              <Link href={withSearch('/sign-in', { next: page.path })}>sign in</Link>.
            </>
          )}
        </Notice>
      )}
      {desk?.share}
      <div className="columns">
        <div className="page">
          {desk && (
            <SignUpTools season={season} signUp={signUp} checkingIn={checkingIn} players={desk.players} />
          )}
          <Section
            title={cap ? `${placedCount} of ${cap} places taken` : count(placedCount, 'player')}
            aside={checkingIn && `${signUp.checkedInCount} checked in`}
          >
            {placedCount > 0 ? (
              list(entries.nodes.filter(({ waitingPosition }) => !waitingPosition))
            ) : (
              <Empty title="Nobody has signed up yet">Names appear here as they do.</Empty>
            )}
          </Section>
          {waitingCount > 0 && (
            <Section title="Waiting list" aside={count(waitingCount, 'player')}>
              {list(entries.nodes.filter(({ waitingPosition }) => waitingPosition))}
            </Section>
          )}
          <Pager path={page.path} search={page.search} pageInfo={entries.pageInfo} />
        </div>
        <FactList
          facts={[
            ['Sign-up opens', phase.status === 'SCHEDULED' && opensAt && <Time at={opensAt} />],
            [
              phase.status === 'CLOSED' ? 'Sign-up closed' : 'Sign-up closes',
              closesAt ? <Time at={closesAt} /> : 'At the draw',
            ],
            ['Check-in', checkingIn ? 'Open until the draw' : checkInOpensAt && <Time at={checkInOpensAt} />],
          ]}
        />
      </div>
    </LivePage>
  );
}
