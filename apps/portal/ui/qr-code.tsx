import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** Black on white in both themes, as cameras expect. It fills the width it is given. */
export function QrCode({ url }: { url: string }): ReactNode {
  const { data, size } = encode(url, { border: 3, ecc: 'M' });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={`QR code for ${url}`}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
