// Loaded with --import on Linux: like Windows, refuses to rename or remove what the process has open.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";

function openFiles() {
  const folder = `/proc/${process.pid}/fd`;
  return fs.readdirSync(folder).flatMap((fd) => {
    try {
      return [fs.readlinkSync(`${folder}/${fd}`)];
    } catch {
      return [];
    }
  });
}

for (const name of ["renameSync", "rmSync"]) {
  const original = fs[name];
  fs[name] = (path, ...rest) => {
    const open = openFiles().find((file) => file === path || file.startsWith(`${path}/`));
    if (open) throw new Error(`EBUSY: ${open} is open`);
    return original(path, ...rest);
  };
}
syncBuiltinESMExports();
