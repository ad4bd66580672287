const NAME = '{ id name }';
const page = (field: string, selection: string, args = ''): string =>
  `${field}(first: 100 ${args}) { nodes { ${selection} } }`;
const seasons = (selection: string): string => `seasons(first: 5) { nodes { ${selection} } }`;

const STANDING = `rank player ${NAME} exactPoints played wins draws losses scoreFor decidedBy form movement status`;

const SELECTIONS = [
  page('players', 'id name kind claimed erased'),
  ...['DIPLOMATIC_RPS', 'WORD_RPS', 'CLASSIC_RPS'].map((game) =>
    page(
      'ratings',
      `rank player ${NAME} value exact deviation ${page('history', 'at value match { id }')}`,
      `game: ${game}`,
    ),
  ),
  page(
    'matches',
    `id title game status mode rated startedAt endedAt ending winner ${NAME} wait { kind round deadline }`,
  ),
  page('matches', page('seats', 'player { id } choices points result anteChange eliminatedIn')),
  seasons(`name champions ${NAME} ${page('standings', `rank player ${NAME} points`)}`),
  seasons(`stages { name status ${page('standings', STANDING)} }`),
  seasons(`stages { ${page('fixtures', 'id status opensAt closesAt players { id } winner { id }')} }`),
  page('auditTrail', 'at kind authorName reason'),
  page('words', 'word status'),
];

/** Queries that between them read every table of a league. */
export function questionsAbout(slug: string): string[] {
  return SELECTIONS.map((selection) => `{ league(slug: "${slug}") { ${selection} } }`);
}
