import type { ReactNode } from 'react';
import { SiteForm } from '@/admin/site-form';
import { query } from '@/api/server';
import { AboutSiteQuery } from '@/generated/graphql';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export const metadata = privatePage('Site settings');

export default async function SitePage(): Promise<ReactNode> {
  const { site } = await query(AboutSiteQuery, {});
  return (
    <div className="stack measure">
      <PageHead kicker="Administration" title="The site" />
      <SiteForm site={site} />
    </div>
  );
}
