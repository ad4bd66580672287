export { type Offer, type OfferEvent, offerEvents, offerStream } from './offer';
export { AcceptOffer, ofOffer } from './offer-commands';
export * from './offers.module';
