import type { ReactNode } from 'react';
import { query, siteUrl } from '@/api/server';
import { type LeagueFragment, MailServiceQuery, WalkInsQuery } from '@/generated/graphql';
import { CopyField } from '@/ui/forms/copy-field';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { QrCode } from '@/ui/qr-code';
import { WalkInSwitch } from './walk-in-switch';

/** For an organizer, beside a code that newcomers scan. */
export async function WalkIns({ slug }: { slug: string }): Promise<ReactNode> {
  const { walkInsAllowed, league } = await query(WalkInsQuery, { slug });
  return walkInsAllowed && league && <WalkInSwitch leagueId={league.id} walkIns={league.walkIns} />;
}

/** An organizer's first step: getting people in. */
export async function Invite({
  league,
  inviteCode,
}: {
  league: LeagueFragment;
  inviteCode: string;
}): Promise<ReactNode> {
  const path = `/join/${inviteCode}`;
  const [url, { mailService }] = await Promise.all([siteUrl(path), query(MailServiceQuery, {})]);
  return (
    <Section title="Invite your players" aside="Only organizers see this">
      <div className="share">
        <div className="stack">
          <CopyField label="Invite link" value={url} />
          <p className="soft">
            Whoever opens it, or scans the code, can {league.joinApproval && 'ask to '}join.{' '}
            {!league.viewerPlayer && <Link href={path}>Join as a player yourself</Link>}
          </p>
          <WalkIns slug={league.slug} />
          {mailService.sends && (
            <p>
              <Link href={`/leagues/${league.slug}/organize/mail`}>Invite players by mail</Link>
            </p>
          )}
        </div>
        <QrCode url={url} />
      </div>
    </Section>
  );
}
