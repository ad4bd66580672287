import type { Locator, Page } from 'playwright-core';

export const PHONE = { viewport: { width: 360, height: 740 } } as const;

/** Markup, emoji, right-to-left script, and 80 characters with nowhere to break. */
export const HOSTILE_NAMES = [
  '<img src=x onerror=alert(1)>',
  '✊🏽 Rocky 👨‍👩‍👧‍👦',
  'حجر ورقة مقص',
  'W'.repeat(80),
] as const;

/** Waits for text to show. The marks that fence off a name from its sentence are passed over. */
export async function sees(scope: Page | Locator, text: string): Promise<void> {
  const escaped = [...text].map((character) => character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&'));
  const pattern = new RegExp(escaped.join('[\u2068\u2069]*'));
  await scope.getByText(pattern).filter({ visible: true }).first().waitFor();
}

export async function press(scope: Page | Locator, button: string): Promise<void> {
  await scope.getByRole('button', { name: button, exact: true }).click();
}

/** Presses a button of the open dialog, and waits for the dialog to close. */
export async function confirm(page: Page, button: string): Promise<void> {
  await press(page.getByRole('dialog'), button);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Fills in fields by their labels. */
export async function fill(scope: Page | Locator, fields: Readonly<Record<string, string>>): Promise<void> {
  for (const [label, value] of Object.entries(fields))
    await scope.getByLabel(label, { exact: true }).fill(value);
}
