/** What was wrong: the game's `size`, `komi` or `record`, an `option`, or the engine, `disposed` of or `failed`. */
export type EngineErrorCode = "size" | "komi" | "record" | "option" | "disposed" | "failed";

export class EngineError extends Error {
  override readonly name = "EngineError";

  constructor(
    readonly code: EngineErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
