import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { AboutSiteQuery } from '@/generated/graphql';
import { describePage } from '@/ui/metadata';
import { PageHead, Section } from '@/ui/page';

export const metadata = describePage(
  'About',
  'Who is in charge of this site, its terms and its privacy notice.',
);

function Contact({ text }: { text: string }): ReactNode {
  if (/^https?:\/\/\S+$/.test(text)) return <a href={text}>{text}</a>;
  return /^[\w.+-]+@[\w.-]+$/.test(text) ? <a href={`mailto:${text}`}>{text}</a> : text;
}

function Text({ id, title, text }: { id: string; title: string; text: string | null }): ReactNode {
  return (
    text && (
      <Section title={title} id={id}>
        <p className="prose lines" dir="auto">
          {text}
        </p>
      </Section>
    )
  );
}

export default async function AboutPage(): Promise<ReactNode> {
  const { name, contact, terms, privacy } = (await query(AboutSiteQuery, {})).site;
  return (
    <div className="page measure">
      <PageHead kicker="About" title={<bdi>{name}</bdi>} />
      <Section title="Contact">
        <p className="prose">
          {contact ? (
            <Contact text={contact} />
          ) : (
            'Whoever runs this site has given no contact. Ask an organizer of your league.'
          )}
        </p>
      </Section>
      <Text id="terms" title="Terms of use" text={terms} />
      <Text id="privacy" title="Privacy notice" text={privacy} />
    </div>
  );
}
