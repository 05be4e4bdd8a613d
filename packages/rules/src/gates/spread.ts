import { KEEN_RISK } from "../constants.ts";
import type { Gate } from "../gate.ts";
import { ofRanks, weighRanks } from "../in-ranks.ts";
import { strays, suspectTrapped } from "./agreement.ts";

const measure = "one chain's distance from the median differs from the others' by";

const test = ofRanks(({ folded }, context) =>
  weighRanks(folded, context, strays(folded, measure), KEEN_RISK),
);

/** The chains vary alike: agreement in folded ranks, on which ties and heavy tails have no hold. */
export const spread: Gate = (series, context) =>
  suspectTrapped(series, { ...test(series, context) });
