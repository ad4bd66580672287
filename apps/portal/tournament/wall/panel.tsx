import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';

/** On a screen 1,080 pixels high, in multiples of a page's type. */
const LARGEST = 2.4;
const SMALLEST = 0.3;
/** Long names wrap only if the type can then be this large. */
const ROOMY = 1.25;
const HALVINGS = 7;

function fit(box: HTMLElement): void {
  const set = (zoom: number): void => box.style.setProperty('--zoom', String(zoom));
  function overflowsAt(zoom: number): boolean {
    set(zoom);
    return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  }
  const scale = innerHeight / 1080;
  box.dataset['roomy'] = 'true';
  const isRoomy = !overflowsAt(ROOMY * scale);
  box.dataset['roomy'] = String(isRoomy);
  let [fits, tooLarge] = [isRoomy ? ROOMY * scale : SMALLEST, LARGEST * scale];
  for (let step = 0; step < HALVINGS; step++) {
    const zoom = (fits + tooLarge) / 2;
    if (overflowsAt(zoom)) tooLarge = zoom;
    else fits = zoom;
  }
  set(fits);
}

/** A part of the wall. Nobody scrolls it, so what it holds is drawn as large as there is room for. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current) fit(box.current);
  });
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => fit(element));
    observer.observe(element);
    void document.fonts.ready.then(() => fit(element));
    return () => observer.disconnect();
  }, []);
  return (
    <section className="wall-panel" aria-label={title}>
      <h2>{title}</h2>
      <div ref={box} className="wall-fit">
        <div>{children}</div>
      </div>
    </section>
  );
}
