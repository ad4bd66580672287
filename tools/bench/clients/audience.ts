import type { Lab } from '../lab';
import { perSecond } from '../measure';
import { Tab, type TabOptions } from './tab';

export function newTab(lab: Lab, ...args: ConstructorParameters<typeof Tab>): Tab {
  const tab = new Tab(...args);
  lab.afterwards(() => tab.close());
  return tab;
}

/** Tabs that are on a page already, one for each of the `viewers`: they listen, and load nothing. */
export async function audience(
  lab: Lab,
  url: string,
  page: 'offers' | 'matches',
  id: string,
  viewers: readonly TabOptions[],
): Promise<Tab[]> {
  const tabs = viewers.map((viewer) => newTab(lab, url, page, id, viewer));
  await perSecond({ count: tabs.length }, async (index) => tabs[index]?.listen());
  return tabs;
}

export function signedOut(count: number): TabOptions[] {
  return Array.from({ length: count }, () => ({}));
}
