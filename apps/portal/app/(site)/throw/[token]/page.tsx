import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { ThrowLinkQuery } from '@/generated/graphql';
import { DeadMailLink } from '@/mail/dead-link';
import { AnswerForm, ThrowButtons } from '@/mail/throw-buttons';
import type { RouteProps } from '@/ui/address';
import { isolate } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Notice, PageHead } from '@/ui/page';
import { Time } from '@/ui/time';

export const metadata = privatePage('Your throw');

export default async function ThrowPage({ params }: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await params;
  const { throwLink } = await query(ThrowLinkQuery, { token });
  if (!throwLink) return <DeadMailLink />;
  const { league, match, player, round, open, choices, challenged, commitment } = throwLink;
  return (
    <div className="narrow stack">
      <PageHead
        kicker={`${isolate(league.name)} · ${isolate(match.title ?? GAMES[match.game].name)}`}
        title={challenged === null ? `Round ${round}` : 'You are challenged'}
        deck={
          <>
            You are playing as <bdi>{player.name}</bdi>.{' '}
            {open && match.wait?.deadline && (
              <>
                The deadline is <Time at={match.wait.deadline} />.
              </>
            )}
          </>
        }
      />
      {!open && (
        <Notice>
          {commitment && 'Your throw was counted. '}This turn is over. If the match waits for you again, a new
          mail brings a new link.
        </Notice>
      )}
      {open && challenged !== null && <AnswerForm token={token} challenged={challenged} />}
      {open && challenged === null && (
        <ThrowButtons token={token} choices={choices} commitment={commitment} />
      )}
      <p>
        <Link href={`/matches/${match.id}`}>See the match</Link>
      </p>
    </div>
  );
}
