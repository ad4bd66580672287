export { houseContestant } from './contestant';
export { estimate, type Estimate } from './estimate';
export { ProgramContestant } from './program';
export { speakProtocol } from './protocol';
export { playRoundRobin } from './round-robin';
export { formatStandings, formatTable } from './table';
