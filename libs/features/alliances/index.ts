export { Briefings, type TeamBriefing } from './pledges/briefing';
export { hasTalk } from './reader';
export { FoundTeam, JoinTeam, LeaveTeam } from './teams/team-commands';
export { isMember } from './teams/teams';
export * from './alliances.module';
export { CallThrow, PledgeThrow } from './pledges/pledge-commands';
export { LIMITS } from './limits';
export * from './hooks';
