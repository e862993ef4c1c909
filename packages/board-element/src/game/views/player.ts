import { opponent, type Color } from "@hinoki-go/rules";
import { html, nothing, type TemplateResult } from "lit";
import { clock } from "./clock.js";
import { nameOf, type GameScene } from "./scene.js";

function identity(scene: GameScene, color: Color): { name: string; rank?: string } {
  const { room, computer, levelRank, text } = scene;
  if (room) return { name: nameOf(scene, color), rank: room.players[color].rank };
  if (!computer) return { name: text.colors[color] };
  if (color !== computer.color) return { name: text.you };
  return { name: text.computer, rank: computer.rank ?? (levelRank && `≈${levelRank}`) };
}

/** A player's place at the table. `inTheAir` of their captures have not reached the lid yet. */
export function player(scene: GameScene, color: Color, inTheAir: number): TemplateResult {
  const { match, history, computer, room, text } = scene;
  const { name, rank } = identity(scene, color);
  const isNear = color === (scene.seat ?? "black");
  const hasTurn = match.phase === "playing" && match.game.toPlay === color;
  const captured = history.shown.captures[color];
  const landed = Math.max(0, captured - inTheAir);
  const { komi, handicap } = match.terms;
  const details = [
    color === computer?.color && !computer.rank
      ? text.levels[computer.level]
      : (room ?? computer) && text.colors[color],
    color === "white" ? text.komi(komi) : handicap > 0 && text.handicap(handicap),
  ].flatMap((detail) => (detail ? detail.replace(" ", "\u00a0") : []));
  const isAway = match.phase !== "finished" && match.away[color] !== undefined;
  const progress = computer?.color === color ? computer.progress : undefined;
  return html`<div class="player ${color} ${isNear ? "near" : "far"} ${hasTurn ? "turn" : ""}" part="player">
    <go-game-vessel class="bowl" part="bowl" color=${color}></go-game-vessel>
    <p class="who">
      <span class="name"
        ><i class="chip ${color}"></i><bdi>${name}</bdi> <span class="rank">${rank}</span></span
      >
      <span class="detail ${isAway ? "low" : ""}">${isAway ? text.away : details.join(" · ")}</span>
      ${clock(scene, color)}
    </p>
    <span class="captures" role="img" aria-label=${text.captured(captured)} title=${text.captured(captured)}>
      <go-game-vessel
        class="lid"
        part="lid"
        kind="lid"
        color=${opponent(color)}
        count=${landed}
      ></go-game-vessel>
      <b>${landed}</b>
    </span>
    ${progress === undefined ? nothing : html`<progress aria-label=${text.thinkingBar} .value=${progress}></progress>`}
  </div>`;
}
