export { SoundPlayer } from "./sound-player.js";
