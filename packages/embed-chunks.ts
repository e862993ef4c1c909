import type { ManualChunkMeta, OutputOptions } from "rollup";

/** Small modules that every element around a board needs. The board itself stays one file because one of them loads it. */
const CONTAINER =
  /context-provider|value-notifier|(container|control)-styles|go-container|engine-context|lit-html.directive(s.(guard|if-defined))?\.js|theme.icon|round-picture|stone.(go-stone|define)|board-and-stone/;
/** What no other element needs, without the part of the match that only a local game runs. */
const GAME =
  /src.(game|protocol(?!.study-)|match(?!.(decide|commands|record|index|time.free-times)))[\\/]|(embed|en).game|vessels/;
/** A live study needs these too, and must not load the game for them. */
const ROOM = /src.(room-client.(?!index)|element.pause|protocol.(limits|close-codes))/;

/** Rollup gives each set of importers a file of its own. A live game then has twelve, which compress 2 kB worse. */
export function embedChunks(): OutputOptions {
  let ofGame: Set<string> | undefined;
  return {
    onlyExplicitManualChunks: true,
    manualChunks(id, meta) {
      if (CONTAINER.test(id)) return "container";
      if (ROOM.test(id)) return "room";
      // In one file with code, they would compress 0.5 kB worse.
      if (/solver.ordering.weights/.test(id)) return "solver-weights";
      ofGame ??= loadedWith(/embed.game\.ts$/, meta);
      return ofGame.has(id) && GAME.test(id) ? "game" : undefined;
    },
  };
}

function loadedWith(name: RegExp, { getModuleIds, getModuleInfo }: ManualChunkMeta): Set<string> {
  const ids = new Set([...getModuleIds()].filter((id) => name.test(id)));
  for (const id of ids) for (const next of getModuleInfo(id)?.importedIds ?? []) ids.add(next);
  return ids;
}
