'use client';

import { useEffect } from 'react';

export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 30;

/**
 * Makes a double tap on a button one tap. By the second, the button has often become its opposite, or given way to
 * another. A button that is meant to be pressed again and again says so with `data-repeats`.
 */
export function SingleTaps(): null {
  useEffect(() => {
    let touch = false;
    let first: MouseEvent | null = null;

    function noteDevice({ pointerType }: PointerEvent): void {
      touch = pointerType !== 'mouse';
    }

    // The browser counts a mouse's clicks, by the user's own settings, but cannot be relied on to count taps.
    function follows(before: MouseEvent, click: MouseEvent): boolean {
      if (!touch) return click.detail > 1;
      const distance = Math.hypot(click.clientX - before.clientX, click.clientY - before.clientY);
      return click.timeStamp - before.timeStamp < DOUBLE_TAP_MS && distance < FINGER_PX;
    }

    function dropSecond(click: MouseEvent): void {
      // A key, not a pointer.
      if (click.detail === 0) return;
      if (first && follows(first, click)) {
        click.preventDefault();
        click.stopPropagation();
        return;
      }
      first =
        click.target instanceof Element && click.target.closest('button:not([data-repeats])') ? click : null;
    }

    addEventListener('pointerdown', noteDevice, true);
    addEventListener('click', dropSecond, true);
    return () => {
      removeEventListener('pointerdown', noteDevice, true);
      removeEventListener('click', dropSecond, true);
    };
  }, []);
  return null;
}
