'use client';

import type { ReactNode } from 'react';

export function PrintButton(): ReactNode {
  return (
    <button type="button" className="button quiet small" onClick={() => window.print()}>
      Print the bracket
    </button>
  );
}
