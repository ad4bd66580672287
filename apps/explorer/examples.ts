/** The tabs that the explorer opens with. */
export const examples: readonly string[] = [
  `# Press Ctrl-Enter to run this. Reading needs no sign-in,
# and if you are signed in to the portal, you are here too.
# The other tabs ask for the league "demo": put in one of these slugs.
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
  `query Ratings {
  league(slug: "demo") {
    ratings(game: DIPLOMATIC_RPS, first: 10) {
      nodes {
        rank
        player {
          name
        }
        exact
        history(first: 5) {
          nodes {
            at
            value
          }
        }
      }
    }
  }
}
`,
  `# This keeps running, and sends the tables again when they change.
subscription LiveStandings {
  leagueUpdated(slug: "demo") {
    league {
      seasons(first: 1) {
        nodes {
          name
          standings(first: 10) {
            nodes {
              rank
              player {
                name
              }
              points
            }
          }
        }
      }
    }
  }
}
`,
  `query Events {
  league(slug: "demo") {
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
`,
];
