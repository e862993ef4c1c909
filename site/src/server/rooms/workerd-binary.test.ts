import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newFolder } from "../testing/test-site.js";
import { runnableWorkerd } from "./workerd-binary.js";

const oneLine = (why: string) =>
  new RegExp(`^The rooms' runtime, workerd, does not run .*${why}.*ROOMS_URL.*$`);

test("the installed workerd runs here", () => expect(runnableWorkerd()).toContain("workerd"));

test("a platform without a build gets one line", () => {
  const find = () => {
    throw new Error("\nUnsupported platform: freebsd x64 LE\n\nMore advice");
  };
  expect(() => runnableWorkerd(find)).toThrow(oneLine("Unsupported platform: freebsd"));
});

test.skipIf(process.platform === "win32").each([
  ["no loader, as on Alpine", "#!/no/such/loader", "ENOENT"],
  [
    "an old glibc",
    "#!/bin/sh\necho 'GLIBC_2.35 not found' >&2; echo more >&2; exit 1",
    "GLIBC_2.35 not found",
  ],
  ["a crash at the start", "#!/bin/sh\nulimit -c 0; kill -ILL $$", "SIGILL"],
])("%s gets one line", (_, script, why) => {
  const folder = newFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "workerd"), script, { mode: 0o755 });
  expect(() => runnableWorkerd(() => join(folder, "workerd"))).toThrow(oneLine(why));
});
