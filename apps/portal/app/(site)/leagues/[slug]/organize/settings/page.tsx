import { Bans, Privacy } from '@/organize/privacy';
import { Link } from '@/ui/link';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { InviteCodeRenewMutation, LeagueSettingsQuery } from '@/generated/graphql';
import { Invite } from '@/league/invite';
import { loadOrganizedLeague } from '@/league/load';
import { ExportLeague } from '@/organize/export-league';
import { AddOrganizer, LeagueForm, RemoveOrganizer } from '@/organize/league-forms';
import { Lifecycle, Visits } from '@/organize/lifecycle';
import { loadPickable } from '@/organize/load';
import type { RouteProps } from '@/ui/address';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { privatePage } from '@/ui/metadata';
import { Badge, PageHead, Section } from '@/ui/page';
import { webhooksPath } from '@/webhooks/words';

export const metadata = privatePage('League settings');

export default async function SettingsPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  const { slug } = league;
  const { viewer, league: settings } = await query(LeagueSettingsQuery, { slug });
  const { inviteCode, organizers, scorekeepers, bans, exportUrl, administratorVisits } = found(settings);
  return (
    <>
      <PageHead title="Settings" />
      <div className="halves">
        <div className="page">
          <Section title="The league">
            <LeagueForm league={league} />
          </Section>
          <Privacy league={league} />
          <Visits visits={administratorVisits?.nodes ?? []} />
          <Section title="Slack, Discord and webhooks">
            <p>
              <Link href={webhooksPath(slug)}>Post results and reminders to a channel</Link>, or send events
              to a program.
            </p>
          </Section>
          {exportUrl && <ExportLeague url={exportUrl} />}
        </div>
        <div className="page">
          <Section title="Organizers">
            <ul className="list">
              {organizers.map((organizer) => (
                <li key={organizer.id} className="row spread">
                  <strong>
                    <bdi>{organizer.name}</bdi> {organizer.id === viewer?.id && <Badge>You</Badge>}
                  </strong>
                  {organizers.length > 1 && (
                    <RemoveOrganizer
                      league={league}
                      organizer={organizer}
                      self={organizer.id === viewer?.id}
                    />
                  )}
                </li>
              ))}
            </ul>
            {!league.archivedAt && (
              <div className="row">
                <AddOrganizer
                  slug={slug}
                  pickable={await loadPickable(slug)}
                  organizerIds={organizers.flatMap(({ player }) => player?.id ?? [])}
                />
              </div>
            )}
          </Section>
          <Section title="Scorekeepers">
            <ul className="list">
              {scorekeepers.map(({ id, name }) => (
                <li key={id}>
                  <Link href={`/leagues/${slug}/organize/roster/${id}`}>
                    <bdi>{name}</bdi>
                  </Link>
                </li>
              ))}
            </ul>
            <p className="small soft">
              They can enter results, and do nothing else of yours. To make one, open their name on{' '}
              <Link href={`/leagues/${slug}/organize/roster`}>the roster</Link>.
            </p>
          </Section>
          <Bans leagueId={league.id} bans={bans?.nodes ?? []} />
          {!league.archivedAt && (
            <div className="stack">
              {inviteCode && <Invite league={league} inviteCode={inviteCode} />}
              <div className="row">
                <ConfirmButton
                  mutation={InviteCodeRenewMutation}
                  input={{ leagueId: league.id }}
                  look="danger small"
                  title="Replace the invite link?"
                  confirm="Replace it"
                  description="The old link and its QR code stop working at once. Those who have joined stay."
                >
                  Replace the link
                </ConfirmButton>
              </div>
            </div>
          )}
          <Lifecycle league={league} />
        </div>
      </div>
    </>
  );
}
