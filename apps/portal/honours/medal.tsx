import type { ReactNode } from 'react';

export function placeName({ place, shared }: { place: number; shared: boolean }): string {
  const name = ['champion', 'runner-up', 'third'][place - 1] ?? '';
  return shared ? `Joint ${name}` : name.charAt(0).toUpperCase() + name.slice(1);
}

/** Decorative: the place is also given in words. */
export function Medal({ place }: { place: number }): ReactNode {
  return (
    <span className="medal" data-medal={place} aria-hidden>
      {place}
    </span>
  );
}
