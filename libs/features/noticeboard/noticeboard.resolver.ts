import { implement, readPage, toConnection } from '@throwdown/graphql';
import { Leagues } from '@throwdown/leagues';
import { DeleteAnnouncement, PostAnnouncement, UpdateAnnouncement } from './announcement-commands';
import { type Announcement, AnnouncementCounts, AnnouncementPages, Announcements } from './announcements';
import { LogoVersions, UpdateLogo } from './logo';
import { announcementMarkdown, rulesMarkdown } from './markdown';
import { announcementPath, logoPath } from './paths';
import { type LeagueRules, RulesOfLeagues, UpdateRules } from './rules';

declare module '@throwdown/graphql' {
  interface Models {
    Announcement: Announcement;
    LeagueRules: LeagueRules;
  }
}

export const noticeboardResolvers = implement('noticeboard.graphql', import.meta.url, {
  Query: { announcement: (_, { id }, { load }) => load(Announcements, id) },
  League: {
    async announcements({ leagueId }, args, { load }) {
      const page = readPage(args, 'number');
      const rows = await load(AnnouncementPages, { leagueId, before: page.after?.[0], limit: page.limit });
      const total = (): Promise<number> => load(AnnouncementCounts, leagueId);
      return toConnection(rows, page, ({ number }) => [number], total);
    },
    rules: ({ leagueId }, _, { load }) => load(RulesOfLeagues, leagueId),
    async logoUrl({ leagueId, slug }, _, { load, link }) {
      const logo = await load(LogoVersions, leagueId);
      return logo && `${link(logoPath(slug))}?v=${encodeURIComponent(logo.digest.slice(0, 12))}`;
    },
  },
  Announcement: {
    __load: Announcements,
    url: async ({ id, leagueId }, _, { require, link }) =>
      link(announcementPath((await require(Leagues, leagueId)).slug, id)),
    html: ({ text }) => announcementMarkdown.html(text),
    excerpt: ({ text }) => announcementMarkdown.excerpt(text),
  },
  LeagueRules: { html: ({ text }) => rulesMarkdown.html(text) },
  Mutation: {
    announcementPost: PostAnnouncement,
    announcementUpdate: UpdateAnnouncement,
    announcementDelete: DeleteAnnouncement,
    leagueRulesUpdate: UpdateRules,
    leagueLogoUpdate: UpdateLogo,
  },
});
