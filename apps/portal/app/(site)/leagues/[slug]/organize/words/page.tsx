import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { LeagueWordsQuery, WordListUpdateMutation } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { WordsForm } from '@/organize/league-forms';
import { ActionButton } from '@/ui/forms/action-button';
import { readSearch, type RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { privatePage } from '@/ui/metadata';
import { Badge, Empty, PageHead, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const metadata = privatePage('House words');

export default async function WordsPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const { id: leagueId, slug } = await loadOrganizedLeague((await props.params).slug);
  const search = await readSearch(props);
  const { words } = found((await query(LeagueWordsQuery, { slug, after: search.after })).league);
  return (
    <>
      <PageHead
        title="House words"
        deck="Where your league differs from the dictionary. A change holds for Word RPS matches that start after it."
      />
      <div className="halves">
        <Section title="Allow or ban">
          <WordsForm leagueId={leagueId} />
        </Section>
        <Section title="The list" aside={count(words.totalCount, 'word')}>
          {words.totalCount === 0 && (
            <Empty title="The dictionary alone rules">
              Allow your club’s slang, or ban a word that spoils the game.
            </Empty>
          )}
          <ul className="list">
            {words.nodes.map(({ word, status }) => (
              <li key={word} className="row spread">
                <span>
                  <strong>{word}</strong>{' '}
                  {status === 'ADDED' ? <Badge tone="good">Allowed</Badge> : <Badge tone="bad">Banned</Badge>}
                </span>
                <ActionButton
                  mutation={WordListUpdateMutation}
                  input={{ leagueId, reset: [word] }}
                  look="quiet small"
                >
                  Remove<span className="visually-hidden"> {word}</span>
                </ActionButton>
              </li>
            ))}
          </ul>
          <Pager path={`/leagues/${slug}/organize/words`} search={search} pageInfo={words.pageInfo} />
        </Section>
      </div>
    </>
  );
}
