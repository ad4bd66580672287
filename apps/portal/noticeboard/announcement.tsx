import type { ReactNode } from 'react';
import { type AnnouncementFragment, type LeagueFragment } from '@/generated/graphql';
import { Time } from '@/ui/time';
import { DeleteAnnouncement, EditAnnouncement } from './forms';
import { Written } from './written';

interface Props {
  league: LeagueFragment;
  announcement: AnnouncementFragment;
}

/** All of an announcement but its title. */
export function AnnouncementBody({ league, announcement }: Props): ReactNode {
  const { id, title, text, html, postedAt, editedAt } = announcement;
  return (
    <>
      <p className="small soft">
        <Time at={postedAt} show="date" />
        {editedAt && (
          <>
            , changed on <Time at={editedAt} show="date" />
          </>
        )}
      </p>
      {html && <Written html={html} />}
      {league.viewerIsOrganizer && (
        <div className="row">
          {!league.archivedAt && <EditAnnouncement {...{ id, title, text }} />}
          <DeleteAnnouncement id={id} slug={league.slug} />
        </div>
      )}
    </>
  );
}
