import type { Color } from "@hinoki-go/rules";
import type { MatchEvent, PlayerAction } from "@hinoki-go/rules/match";

const NEW_SITUATION: MatchEvent["type"][] = ["played", "undone", "resumed"];

/** Whether an action, made when the first `seen` events were known, would now meet something that its sender never saw. */
export function isOutdated(action: PlayerAction, color: Color, events: MatchEvent[], seen: number): boolean {
  if (action.type === "resign" || action.type === "leave") return false;
  // The room was restored from a backup.
  if (seen > events.length) return true;
  return events.slice(seen).some((event) => {
    if (event.type === "flipped") {
      const stones = [...event.dead, ...event.alive];
      return action.type === "flip" && event.color !== color && stones.includes(action.point);
    }
    // An offer may follow one's own move before that has come back.
    if (action.type === "offer" && event.type === "played") return event.color !== color;
    return NEW_SITUATION.includes(event.type);
  });
}
