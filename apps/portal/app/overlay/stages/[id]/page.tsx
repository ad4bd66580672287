import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { OverlayStageQuery } from '@/generated/graphql';
import { StageOverlay } from '@/overlay/overlays';
import { readSearch, type RouteProps } from '@/ui/address';

export default async function StageOverlayPage(props: RouteProps<'id'>): Promise<ReactNode> {
  const [{ id }, { at, table }] = await Promise.all([props.params, readSearch(props)]);
  const rendered = found((await query(OverlayStageQuery, { id })).stage);
  return <StageOverlay rendered={rendered} table={Number(table) || null} at={at} />;
}
