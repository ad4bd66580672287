import type { ReactNode } from 'react';
import Keyed from '@/api/keyed';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Stream overlay');

// Not by :has(), which the browser in some streaming programs lacks. A dark colour scheme would paint the canvas.
const CLEAR = 'html, body { background: none; color-scheme: normal } .connection { display: none }';

export default function OverlayLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Keyed>
      <style>{CLEAR}</style>
      {children}
    </Keyed>
  );
}
