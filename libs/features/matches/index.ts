export * from './challenge-commands';
export type { InputOf } from './input';
export { type LoadedMatch, Matches, MatchTitles } from './matches';
export * from './matches.feature';
export { NO_SUCH_OFFER, type OfferEvent, offerStream } from './offer';
export { AcceptOffer, hosts, MakeOffer, StartOffer } from './offer-commands';
export * from './officiating';
export * from './officiating-commands';
export { asPlayerOf, Concede, SayReady, SubmitThrow } from './play-commands';
export { AuthorNames, Reasons, saveReason } from './reasons';
export { findSeatId, seatIdsIn, viewerSeatId } from './seating';
export * from './start';
export { decideMatch, inLeagueOf, type MatchRef, matchStream, NO_SUCH_MATCH } from './stream';
export {
  lexiconAt,
  lexiconIn,
  wordListEvents,
  ownWords,
  WordLists,
  wordListStream,
  wordListVersionIn,
} from './word-list';
