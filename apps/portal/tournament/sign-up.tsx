import type { ReactNode } from 'react';
import { query, siteUrl } from '@/api/server';
import { type SeasonFragment, SignUpPageQuery } from '@/generated/graphql';
import { WalkIns } from '@/league/invite';
import { isSignedIn } from '@/league/load';
import { ScreenLink } from '@/league/screen-link';
import { loadPickable } from '@/organize/load';
import { CopyField } from '@/ui/forms/copy-field';
import { Link } from '@/ui/link';
import { Empty } from '@/ui/page';
import { QrCode } from '@/ui/qr-code';
import { isShownAsTournament, wallPath } from './paths';
import { TermsDialog } from './sign-up-tools';
import { SignUpView } from './sign-up-view';

/** An organizer's page is longer, since they check people in and seed them from it. */
const PAGE_SIZE = { organizer: 1000, others: 128 };

async function Share({
  season,
  inviteUrl,
}: {
  season: SeasonFragment;
  inviteUrl: string;
}): Promise<ReactNode> {
  const { pathname } = new URL(inviteUrl);
  const url = await siteUrl(pathname);
  return (
    <div className="share sign-up-code">
      <QrCode url={url} />
      <div className="stack">
        <CopyField label="Sign-up link" value={url} />
        <p className="soft">
          Whoever opens it, or scans the code, can sign up. It also lets newcomers into the league.{' '}
          {!season.league.viewerPlayer && <Link href={pathname}>Play in it yourself</Link>}
        </p>
        <WalkIns slug={season.league.slug} />
        {isShownAsTournament(season) && (
          <ScreenLink slug={season.league.slug} path={wallPath(season.id)} invite={pathname.split('/')[2]} />
        )}
      </div>
    </div>
  );
}

interface Props {
  season: SeasonFragment;
  path: string;
  search: Record<string, string | undefined>;
  /** What the page shows after the draw. */
  children: ReactNode;
}

/** A season's or tournament's sign-up, as its viewer may use it. */
export async function SignUp({ season, path, search, children }: Props): Promise<ReactNode> {
  const { id, league, stages } = season;
  const first = league.viewerIsOrganizer ? PAGE_SIZE.organizer : PAGE_SIZE.others;
  const found = await query(SignUpPageQuery, {
    id,
    playerId: league.viewerPlayer?.id ?? '',
    first,
    after: search.after,
  });
  const signUp = found.season?.signUp;
  if (!signUp) {
    if (season.closedAt || stages.some(({ status }) => status !== 'DRAFT' && status !== 'WAITING'))
      return children;
    return (
      <>
        <Empty title="There is no sign-up">
          {league.viewerIsOrganizer
            ? 'Open one to let players enter themselves. You then make the draw from those who did.'
            : 'An organizer enters the players.'}
        </Empty>
        <div className="row">{league.viewerIsOrganizer && <TermsDialog seasonId={id} />}</div>
      </>
    );
  }
  const { inviteUrl } = signUp;
  const desk =
    inviteUrl && !season.closedAt
      ? { share: <Share season={season} inviteUrl={inviteUrl} />, players: await loadPickable(league.slug) }
      : null;
  return (
    <SignUpView
      season={season}
      rendered={signUp}
      renderedAt={Date.now()}
      page={{ path, search, first }}
      signedIn={await isSignedIn(league.slug)}
      desk={desk}
    >
      {children}
    </SignUpView>
  );
}
