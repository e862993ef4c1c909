// Only a type: each page imports its own English, so that it is downloaded with the page.
import type * as account from "./account.js";
import type * as board from "./board.js";
import type * as help from "./help.js";
import type * as learn from "./learn.js";
import type * as lobby from "./lobby.js";
import type * as play from "./play.js";
import type * as puzzles from "./puzzles.js";
import type * as records from "./records.js";
import type * as requests from "./requests.js";
import type * as review from "./review.js";
import type * as rooms from "./rooms.js";
import type * as server from "./server.js";
import type * as setUp from "./set-up.js";
import type * as share from "./share.js";
import type * as shell from "./shell.js";
import type * as standing from "./standing.js";
import type * as start from "./start.js";
import type * as studyList from "./study-list.js";
import type * as study from "./study.js";
import type * as time from "./time.js";
import type * as training from "./training.js";
import type * as view from "./view.js";
import type * as yourTurn from "./your-turn.js";

type Parts = typeof account &
  typeof board &
  typeof help &
  typeof learn &
  typeof lobby &
  typeof play &
  typeof puzzles &
  typeof records &
  typeof requests &
  typeof review &
  typeof rooms &
  typeof server &
  typeof setUp &
  typeof share &
  typeof shell &
  typeof standing &
  typeof start &
  typeof study &
  typeof studyList &
  typeof time &
  typeof training &
  typeof view &
  typeof yourTurn;

/** All texts of the site in one language, by the names of the English parts. */
export type SiteCatalogue = { [Key in keyof Parts as Parts[Key]["name"]]: Parts[Key]["english"] };
