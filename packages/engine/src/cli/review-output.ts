import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { UsageError } from "./command.js";

const identityOf = (path: string): Promise<string | undefined> =>
  stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev}:${ino}`,
    () => undefined,
  );

/**
 * Where `--sgf OUT` puts the review of each input: a file of its own if OUT is a folder, else all in OUT, as a
 * collection. Each is written as soon as it is there, and no input is ever replaced.
 */
export async function reviewWriter(
  out: string,
  inputs: string[],
): Promise<(index: number, sgf: string) => Promise<void>> {
  const isFolder = /[\\/]$/.test(out) || (await stat(out).catch(() => undefined))?.isDirectory();
  const taken = new Set<string>();
  const paths = inputs.map((input) => {
    if (!isFolder) return out;
    let name = `${parse(input).name}-review.sgf`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++)
      name = `${parse(input).name}-review-${copy}.sgf`;
    taken.add(name.toLowerCase());
    return join(out, name);
  });
  const originals = new Set(await Promise.all(inputs.map(identityOf)));
  originals.delete(undefined);
  for (const path of new Set(paths)) {
    if (originals.has(await identityOf(path))) throw new UsageError(`--sgf would replace the input ${path}.`);
  }
  await mkdir(dirname(paths[0]), { recursive: true });
  const begun = new Set<string>();
  return async (index, sgf) => {
    await writeFile(paths[index], sgf, { flag: begun.has(paths[index]) ? "a" : "w" });
    begun.add(paths[index]);
  };
}
