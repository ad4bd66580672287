import type { ReactNode } from 'react';
import { QrCode } from '@/ui/qr-code';

interface WallProps {
  kicker: string;
  title: string;
  url: string;
  invitation: string;
  /** Gives the code half the wall, for a room that has yet to join. */
  joining?: boolean;
  children: ReactNode;
}

/** The big-screen view: type that scales with the screen, no navigation, and a code for the room's phones. */
export function Wall({ kicker, title, url, invitation, joining = false, children }: WallProps): ReactNode {
  return (
    <main className="wall" data-joining={joining}>
      <header>
        <p className="kicker">{kicker}</p>
        <h1>
          <bdi>{title}</bdi>
        </h1>
      </header>
      <div className="wall-play">{children}</div>
      <div className="wall-code stack-s">
        <QrCode url={url} />
        <p className="headline">{invitation}</p>
        <a href={url}>{url.replace(/^https?:\/\//, '')}</a>
      </div>
    </main>
  );
}
