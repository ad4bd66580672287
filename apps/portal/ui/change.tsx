import type { ReactNode } from 'react';
import { signed } from './format';

/** A gain or a loss, told by its sign as well as its colour. */
export function Change({ value, digits = 0 }: { value: number; digits?: number }): ReactNode {
  const tone = value > 0 ? 'good' : value < 0 ? 'bad' : 'soft';
  return <span className={`figure ${tone}`}>{signed(value, digits)}</span>;
}
