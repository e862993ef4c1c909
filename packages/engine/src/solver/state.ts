/*
 * Besides its stones, a position of the search has a `state`: whose turn it is, who has ko threats, whether
 * the attacker has just passed, and the cell where a ko was just taken.
 */
export const ATTACKER_TO_PLAY = 1;
export const DEFENDER_HAS_THREATS = 2;
export const ATTACKER_HAS_THREATS = 4;
export const ATTACKER_PASSED = 8;
export const THREATS = DEFENDER_HAS_THREATS | ATTACKER_HAS_THREATS;
export const KO_SHIFT = 4;

/** In place of a cell: cell 0 is the target, where nobody plays. */
export const PASS = 0;
