declare module 'edmonds-blossom-fixed' {
  /** A matching of greatest weight. Gives each vertex's mate, or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality: boolean,
  ): number[];
}
