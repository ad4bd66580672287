import type { ReactNode } from 'react';
import { forAdministrators } from '@/admin/load';
import { query } from '@/api/server';
import { AdminHealthQuery } from '@/generated/graphql';
import { privatePage } from '@/ui/metadata';
import { Badge, PageHead } from '@/ui/page';

export const metadata = privatePage('Site health');

const BADGES = {
  OK: <Badge tone="good">Fine</Badge>,
  WARNING: <Badge>Needs a look</Badge>,
  FAILING: <Badge tone="bad">Failing</Badge>,
};

export default async function HealthPage(): Promise<ReactNode> {
  const { health } = await forAdministrators((await query(AdminHealthQuery, {})).administration);
  return (
    <div className="stack measure">
      <PageHead kicker="Administration" title="Health" />
      <ul className="list">
        {health.map(({ name, status, detail }) => (
          <li key={name}>
            <p className="row spread">
              <strong>{name}</strong> {BADGES[status]}
            </p>
            <p className="small soft">{detail}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
