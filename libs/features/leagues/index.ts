export { Callers } from './callers';
export * from './events';
export { FoundLeague } from './league-commands';
export { findLeague, type League, LeagueBySlug, Leagues, NO_SUCH_LEAGUE } from './leagues';
export * from './leagues.feature';
export { JoinLeague } from './membership-commands';
export { type Organizer, Organizers, organizersOf } from './organizers';
export { addPlayers, erasePlayer, findPlayersByName, mergePlayers, nameKey, type NewPlayer } from './roster';
export { findPlayers, NO_SUCH_PLAYER, type Player, type PlayerKind, Players } from './players';
