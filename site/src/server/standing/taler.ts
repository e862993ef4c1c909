import { eq } from "drizzle-orm";
import type { PlayerRow } from "../accounts/players.js";
import type { Database, Write } from "../database/database.js";
import { players, taler } from "../database/schema.js";

interface Payment {
  reason: "stake" | "pot" | "refund";
  /** What the player gains. A stake is negative. */
  amount: number;
  gameId: string;
  at: number;
}

/** Appends to a player's Taler. The batch fails on a debt, or if anybody else has paid since `player` was read. */
export function appendPayment(db: Database, player: PlayerRow, payment: Payment): Write[] {
  if (payment.amount === 0) return [];
  const seq = player.talerSeq + 1;
  const balance = player.taler + payment.amount;
  return [
    db.insert(taler).values({ ...payment, playerId: player.id, seq, balance }),
    db.update(players).set({ talerSeq: seq, taler: balance }).where(eq(players.id, player.id)),
  ];
}
