import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createClient } from 'graphql-ws';
import { createRoot } from 'react-dom/client';
import { examples } from './examples';
import './main.css';

const url = `${location.origin}/graphql`;
const fetcher = createGraphiQLFetcher({
  url,
  wsClient: createClient({ url: url.replace('http', 'ws') }),
  enableIncrementalDelivery: false,
});

createRoot(document.getElementById('explorer') as HTMLElement).render(
  <GraphiQL fetcher={fetcher} defaultTabs={examples.map((query) => ({ query }))}>
    <GraphiQL.Logo>
      <a href="/">Throwdown</a>
    </GraphiQL.Logo>
  </GraphiQL>,
);
