export { houseContestant, type Contestant } from './contestant';
export { estimate, type Estimate } from './estimate';
export { ProgramContestant } from './program';
export { speakProtocol } from './protocol';
export { playRoundRobin, type ArenaRules, type Standing } from './round-robin';
export { formatStandings, formatTable } from './table';
