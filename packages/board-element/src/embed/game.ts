// On other people's pages a game is mostly a live one. With its source it is one request less, and compresses better.
import "../game/define.js";

export { LiveSource } from "../game/sources/live-source.js";
