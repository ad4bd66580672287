export { Briefings, type TeamBriefing } from './briefing';
export { hasTalk, isStillIn } from './reader';
export { FoundTeam, JoinTeam, LeaveTeam } from './team-commands';
export { isMember } from './teams';
export * from './alliances.feature';
export { CallThrow, PledgeThrow } from './word-commands';
export { LIMITS } from './limits';
