import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { OperatorError } from "./operator-error.js";

const ATTEMPTS = 200;

function contentOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}

/**
 * A SQLite file and its log as they were at one moment, which is what a crash would have left. Reading twice
 * and comparing takes no lock, so the room that owns the file never notices.
 */
function steadyContent(files: string[]): Buffer[] {
  let before = files.map(contentOf);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const again = files.map(contentOf);
    if (again.every((content, index) => content.equals(before[index]))) return again;
    before = again;
  }
  throw new OperatorError(`${files[0]} never stood still. No backup was made; try again.`);
}

/** Copies the rooms' storage while they run. */
export function copyRoomFiles(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  const names = existsSync(from) ? readdirSync(from, { recursive: true, encoding: "utf8" }) : [];
  for (const name of names.filter((file) => file.endsWith(".sqlite"))) {
    const parts = [name, `${name}-wal`, `${name}-journal`];
    mkdirSync(dirname(join(to, name)), { recursive: true });
    for (const [index, content] of steadyContent(parts.map((part) => join(from, part))).entries()) {
      if (content.length > 0) writeFileSync(join(to, parts[index]), content, { flush: true });
    }
  }
}
