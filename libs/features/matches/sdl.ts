export const PAGE = `
  "How many to return."
  first: Int
  "The cursor to start after."
  after: String
`;

export const IDEMPOTENCY_KEY = `
  "Any text of your own. A retry with the same key is applied once."
  idempotencyKey: String
`;

export function connection(node: string, plural: string): string {
  return `
    "A page of ${plural}."
    type ${node}Connection {
      "The ${plural} on this page."
      nodes: [${node}!]!
      "Where this page lies."
      pageInfo: PageInfo!
      "How many there are on all pages."
      totalCount: Int!
    }
  `;
}
