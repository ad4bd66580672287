export const THEME_COOKIE = 'throwdown-theme';

export type Theme = 'auto' | 'light' | 'dark';

export function themeOf(cookie: string | undefined): Theme {
  return cookie === 'light' || cookie === 'dark' ? cookie : 'auto';
}
