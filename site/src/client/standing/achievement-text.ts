import type { Achievement } from "../../api/achievements.js";
import { achievementsText } from "../../language/en/standing.js";
import { translate } from "../language.js";

export const achievementText = (id: Achievement): [title: string, condition: string] =>
  translate(achievementsText)[id];
