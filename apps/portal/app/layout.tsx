import '@fontsource-variable/archivo/wdth.css';
import '@fontsource-variable/newsreader/wght.css';
import '@/styles/index.css';
import type { Metadata, Viewport } from 'next';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { siteUrl } from '@/api/server';
import { Connection } from '@/shell/connection';
import { loadSiteName } from '@/shell/load';
import { SiteNameProvider } from '@/shell/site-name';
import { THEME_COOKIE, themeOf } from '@/shell/theme';
import { NoteWithoutScript } from '@/shell/without-script';
import { describePage } from '@/ui/metadata';
import { SingleTaps } from '@/ui/single-taps';
import { ClockSync } from '@/ui/time';

export const viewport: Viewport = { themeColor: '#1b1916' };

export async function generateMetadata(): Promise<Metadata> {
  const name = await loadSiteName();
  return {
    ...describePage(name, 'Leagues, ratings and live play for Word RPS and Diplomatic RPS.'),
    title: { default: name, template: `%s · ${name}` },
    metadataBase: URL.parse(await siteUrl()),
    icons: { icon: '/icon.svg', apple: '/icon-192.png' },
    manifest: '/manifest.webmanifest',
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = themeOf((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang="en" data-theme={theme}>
      <body>
        <ClockSync serverTime={Date.now()} />
        <Connection />
        <NoteWithoutScript />
        <SingleTaps />
        <SiteNameProvider name={await loadSiteName()}>{children}</SiteNameProvider>
      </body>
    </html>
  );
}
