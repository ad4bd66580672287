import type { LeagueVisibility } from '@/generated/graphql';
import type { Metadata } from 'next';

/** A page's title, and the same words for its link preview. Without a `picture` of its own, it has the site's. */
export function describePage(title: string, description: string, picture?: string): Metadata {
  const images = [
    { url: picture ?? '/preview.png', width: 1200, height: 630, alt: picture ? title : 'Throwdown' },
  ];
  return {
    title,
    description,
    openGraph: { title, description, siteName: 'Throwdown', type: 'website', images },
    twitter: { card: 'summary_large_image' },
  };
}

/** For a page that belongs to one person, or whose address is a secret. */
export function privatePage(title: string): Metadata {
  return { title, robots: { index: false } };
}

/** Keeps search engines off the pages of a league that is not public. */
export function indexedIfPublic({ visibility }: { visibility: LeagueVisibility }): Metadata {
  return visibility === 'PUBLIC' ? {} : { robots: { index: false } };
}
