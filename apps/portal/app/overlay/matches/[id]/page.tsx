import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { OverlayMatchQuery } from '@/generated/graphql';
import { MatchOverlay } from '@/overlay/overlays';
import { readSearch, type RouteProps } from '@/ui/address';

export default async function MatchOverlayPage(props: RouteProps<'id'>): Promise<ReactNode> {
  const [{ id }, { at }] = await Promise.all([props.params, readSearch(props)]);
  return <MatchOverlay id={id} rendered={found((await query(OverlayMatchQuery, { id })).match)} at={at} />;
}
