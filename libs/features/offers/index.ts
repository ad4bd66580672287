export { type OfferEvent } from './offer';
export { AcceptOffer, ofOffer } from './offer-commands';
export * from './offers.module';
