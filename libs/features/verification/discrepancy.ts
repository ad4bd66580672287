/** Something in a league's public events that does not hold. */
export class Discrepancy extends Error {
  static at(event: { position: number; streamType: string; streamId: string }, fault: string): Discrepancy {
    return new Discrepancy(`Event ${event.position}, in ${event.streamType} ${event.streamId}: ${fault}`);
  }
}
