import type { Sounds } from "@hinoki-go/board-element";
import type { SoundPlayer } from "@hinoki-go/board-element/sound";
import { currentTheme, viewChanges, viewSettings } from "./settings.js";

let context: AudioContext | undefined;
let player: Promise<SoundPlayer | undefined> | undefined;
let hasActed = false;

export const siteSounds: Sounds = {
  play(effect, count) {
    if (viewSettings().stoneSounds) void player?.then((loaded) => loaded?.play(effect, count));
  },
};

/** Loads the player the first time that sound is wanted, and tells it what to play. */
async function tune(): Promise<void> {
  const { stoneSounds, backgroundSound, music } = viewSettings();
  if (hasActed && (stoneSounds || backgroundSound || music)) {
    // Browsers allow sound only from a context that a click or a key has woken, so nothing is awaited before.
    const audio = (context ??= new AudioContext());
    const waking = audio.resume();
    player ??= import("@hinoki-go/board-element/sound").then(
      ({ SoundPlayer }) => new SoundPlayer(audio),
      // Offline, perhaps. The next click tries again.
      () => (player = undefined),
    );
    player = player.then((loaded) => waking.then(() => loaded));
  }
  const loaded = await player;
  const now = viewSettings();
  // A hidden tab still clicks when the opponent moves, but two tabs never play their music over each other.
  const isHeard = !document.hidden;
  const background = currentTheme() === "teahouse" ? "rain" : "crickets";
  loaded?.setBackground(isHeard && now.backgroundSound ? background : undefined);
  loaded?.setMusic((isHeard && now.music) || undefined);
}

/** Sounds that were switched on during an earlier visit begin with this visit's first click or key. */
export function followSoundSettings(): void {
  const retune = (): void => void tune();
  for (const type of ["click", "touchend", "keydown"]) {
    const onAction = (): void => {
      hasActed = true;
      if (context?.state !== "running" || !player) retune();
    };
    document.addEventListener(type, onAction, { capture: true, passive: true });
  }
  viewChanges.subscribe(retune);
  document.addEventListener("visibilitychange", retune);
}
