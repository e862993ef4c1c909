import { join, resolve } from "node:path";

/** The built checkout under test. Set HINOKI_CHECKOUT to one of the first release, to see that a new check is true of it. */
export const CHECKOUT = resolve(process.env.HINOKI_CHECKOUT ?? join(import.meta.dirname, "../.."));
export const ENGINE_COMMAND = join(CHECKOUT, "packages/engine/bin/hinoki-engine.js");

/** A straight three in the corner, which whoever moves first decides at B9. */
export const PROBLEM = "(;SZ[9]AB[ac][bc][cc][dc][ec][eb][ea]AW[ab][bb][cb][db][da]PL[B]MA[bb])";
/** Black throws the game away in the corners. */
export const GAME = "(;SZ[9]KM[7.5];B[aa];W[ee];B[ia];W[cg];B[ai];W[gc])";
