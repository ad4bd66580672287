'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { ChartProps } from './rating-lines';

// The chart library is a large download, so it comes after the page. The same points are in the table below.
const RatingLines = dynamic(() => import('./rating-lines'), { ssr: false });

export function RatingChart(props: ChartProps): ReactNode {
  return (
    <figure className="stack-s" id="chart">
      <div className="chart">
        <noscript>The chart needs JavaScript. Its points are listed below.</noscript>
        <RatingLines {...props} />
      </div>
      <figcaption className="row small">
        {props.lines.map(({ name }, index) => (
          <bdi key={index} className="legend" data-rival={index > 0}>
            {name}
          </bdi>
        ))}
        {props.lines[0]?.points[1]?.deviation != null && (
          <span className="legend-band soft">Where the true rating lies, two times in three</span>
        )}
        <span className="soft">Each point opens its match.</span>
      </figcaption>
    </figure>
  );
}
