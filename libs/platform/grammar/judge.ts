export type GrammarVerdict =
  | { readonly kind: 'accepted' | 'rejected' }
  /** No judge is installed, so the proposal is that the sentence stands. */
  | { readonly kind: 'no-judge' }
  /** The judge crashed, ran out of time or could not take the text, so the case goes to a referee. */
  | { readonly kind: 'failed'; readonly reason: string };

/** Judges grammar alone and guesses at words it does not know, so ask the dictionary first. */
export interface GrammarJudge {
  /** Never rejects its promise: what goes wrong is a verdict. */
  judge(sentence: string): Promise<GrammarVerdict>;
}
