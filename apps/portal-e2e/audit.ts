import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { PHONE } from './steps';

// Two passes cover both themes and both layouts.
const VIEWS = [
  { name: 'phone', ...PHONE.viewport, colorScheme: 'dark' },
  { name: 'desktop', width: 1280, height: 800, colorScheme: 'light' },
] as const;

const FIND_VIOLATIONS = `axe.run({ resultTypes: ['violations'] }).then(({ violations }) =>
  violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => id + ' at ' + nodes.slice(0, 3).map(({ html }) => html.slice(0, 120)).join(', ')))`;

const OVERFLOW = 'document.documentElement.scrollWidth - document.documentElement.clientWidth';

/**
 * Fails if the page, as it stands, has a serious or critical axe finding or is wider than its window: dark at 360 px,
 * or light on a desktop. With SCREENSHOTS set to a folder, it also saves both views there under `name`.
 */
export async function audit(page: Page, name: string): Promise<void> {
  const findings: string[] = [];
  const folder = process.env['SCREENSHOTS'];
  const own = page.viewportSize();
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const { name: view, colorScheme, ...size } of VIEWS) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    // Next streams a page's title in after its body, also when it renders the page again.
    await page.locator('title:not(svg *)').first().waitFor({ state: 'attached' });
    const violations = await page.evaluate<string[]>(FIND_VIOLATIONS);
    const overflow = await page.evaluate<number>(OVERFLOW);
    if (overflow > 0) violations.push(`${overflow} px too wide`);
    findings.push(...violations.map((violation) => `${name}, ${view}: ${violation}`));
    if (folder) await page.screenshot({ path: join(folder, `${name}-${view}.png`), fullPage: true });
  }
  if (own) await page.setViewportSize(own);
  if (findings.length > 0) throw new Error(findings.join('\n'));
}
