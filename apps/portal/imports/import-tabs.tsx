import type { ReactNode } from 'react';
import { Tabs } from '@/ui/page';

const VIEWS = { '': 'One game', '/grids': 'Many games', '/results': 'Results', '/champions': 'Champions' };

export function ImportTabs({ slug, current }: { slug: string; current: keyof typeof VIEWS }): ReactNode {
  const tabs = Object.entries(VIEWS).map(([path, label]) => ({
    href: `/leagues/${slug}/organize/import${path}`,
    label,
    current: path === current,
  }));
  return <Tabs label="What to bring in" tabs={tabs} />;
}
