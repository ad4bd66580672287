export { Callers } from './members/callers';
export * from './events';
export { checkMayFound, FoundLeague, foundLeague, registerLeague } from './league-commands';
export { allLeagues, findLeague, isForMembers, type League, LeagueBySlug, Leagues } from './leagues';
export * from './leagues.module';
export { AuthorNames, describeAuthors } from './members/authors';
export { type Organizer, Organizers, organizersOf } from './members/organizers';
export { AddOrganizer } from './members/membership-commands';
export { CreateClaimLink, CreateMailedClaimLink } from './claims/claim-commands';
export { findClaimable, findClaimableByEmail, findClaimableByName } from './claims/claims';
export { checkTakesWalkIns } from './members/walk-ins';
export {
  addPlayers,
  findPlayersByEmail,
  findPlayersByName,
  MOST_AT_AN_ADDRESS,
  setAddresses,
} from './roster';
export { mayBeOnePerson, nameKey, nameParts, partsAgree } from './names';
export {
  checkPlayers,
  findCurrentPlayers,
  findPlayerOfAccount,
  findPlayers,
  FormerPlayers,
  formerIdsOf,
  NO_SUCH_PLAYER,
  type Player,
  Players,
} from './players';
export { AddPlayer, ofPlayer, renamePlayer, withPlayer } from './player-commands';
export * from './views';
export * from './hooks';
export { BLANKED, type Prose, proseIn } from './identity/prose';
export { erasureTopic } from './identity/topic';
export { calendarLink } from './privacy/keys';
export { scorekeepersOf } from './members/scorekeepers';
export { ban, BANNED, isBanned } from './members/bans';
export { changeLifecycle } from './lifecycle';
export { startVisit } from './privacy/visits';
export { admissionOf, admit, checkNameHasNoAccount, checkNotOnRoster, ofInvite } from './members/joining';
export { LastLogged, latest } from './nodes/last-logged';
export { leagueLink } from './nodes/links';
export { LeagueRevision } from './nodes/revision';
