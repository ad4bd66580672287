'use client';

import type { ReactNode } from 'react';
import { THEME_COOKIE, type Theme } from './theme';

const YEAR_SECONDS = 365 * 86_400;

function choose(theme: string): void {
  document.documentElement.dataset.theme = theme;
  document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

export function ThemeSwitch({ theme }: { theme: Theme }): ReactNode {
  return (
    <select
      className="input theme-switch"
      aria-label="Theme"
      defaultValue={theme}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="auto">Theme: as my device</option>
      <option value="light">Theme: light</option>
      <option value="dark">Theme: dark</option>
    </select>
  );
}
