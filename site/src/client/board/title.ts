import type { Cursor } from "@hinoki-go/rules/record";
import { infoOf } from "@hinoki-go/rules/sgf";

/** What a draft is listed as. */
export function titleOf({ record, game: { position } }: Cursor): string {
  const { name, black, white } = infoOf(record.root);
  const players = [black, white].filter(Boolean).join(" – ");
  return (name ?? (players || `${position.width}×${position.height}`)).slice(0, 100);
}
