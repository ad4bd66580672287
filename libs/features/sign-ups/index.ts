export { signUpEvents } from './events';
export { signUpStream } from './sign-up';
export { signUpsFeature } from './sign-ups.module';
