// A match's clock in GTP's words. `knows` says whether the program has a command.
import type { Color } from "@hinoki-go/rules";
import { timing, type TimeControl } from "@hinoki-go/rules/match";

/** Kept back for the way to the site. */
const MARGIN_MS = 1000;

type Knows = (command: string) => boolean;

export function timeSettings(time: TimeControl, knows: Knows): string {
  switch (time.type) {
    case "byo-yomi": {
      const figures = `${time.minutes * 60} ${time.seconds}`;
      // Plain GTP has only Canadian overtime, which with one stone is a single period.
      return knows("kgs-time_settings")
        ? `kgs-time_settings byoyomi ${figures} ${time.periods}`
        : `time_settings ${figures} 1`;
    }
    case "clock":
      // Nor has it an increment: the program then learns of each one from `time_left`.
      return knows("kata-time_settings")
        ? `kata-time_settings fischer ${time.minutes * 60} ${time.increment}`
        : `time_settings ${time.minutes * 60} 0 0`;
    default:
      return "time_settings 0 1 0";
  }
}

export function timeLeftCommand(
  time: TimeControl,
  color: Color,
  left: number,
  knows: Knows,
): string | undefined {
  const { clock } = timing(time);
  if (!clock) return undefined;
  const face = clock.face?.(Math.max(1, left));
  const seconds = Math.max(1, Math.round(((face?.left ?? left) - MARGIN_MS) / 1000));
  const count = !face?.inOvertime ? 0 : knows("kgs-time_settings") ? face.periods : 1;
  return `time_left ${color} ${seconds} ${count}`;
}
