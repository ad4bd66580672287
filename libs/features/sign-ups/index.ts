export { signUpEvents } from './events';
export { signUpStream } from './sign-up';
export { signUpsFeature } from './sign-ups.module';
export { DrawSignUp } from './draw';
export { JoinSignUp } from './sign-up-commands';
export { CreateTournament } from './tournaments';
