/** The tabs that the explorer opens with. They work on any site, whatever its leagues are called. */
export const examples: readonly string[] = [
  `# Press Ctrl-Enter to run this. Reading needs no sign-in,
# and if you are signed in to the portal, you are here too.
query Leagues {
  leagues(first: 10) {
    nodes {
      slug
      name
      players {
        totalCount
      }
    }
  }
}
`,
  `query Events {
  leagues(first: 1) {
    nodes {
      events(first: 20, types: ["throwdown.player.eliminated.v1"]) {
        nodes {
          position
          occurredAt
          player {
            name
          }
          data
        }
      }
    }
  }
}
`,
];
