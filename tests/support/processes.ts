import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessInfo {
  pid: number;
  parent: number;
  name: string;
  rssMb: number;
  cpuMs: number;
}

/** A small Linux may have no `ps`. */
function fromProc(pid: string): ProcessInfo[] {
  try {
    const [, name, rest] = /\((.*)\) (.*)/s.exec(readFileSync(`/proc/${pid}/stat`, "utf8")) ?? [];
    const fields = rest.split(" ");
    const rssKb = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
    const cpuMs = 10 * (Number(fields[11]) + Number(fields[12]));
    return fields[0] === "Z"
      ? []
      : [{ pid: Number(pid), parent: Number(fields[1]), name, rssMb: rssKb / 1024, cpuMs }];
  } catch {
    return [];
  }
}

function fromPs(line: string): ProcessInfo {
  const [pid, parent, rssKb, time, ...command] = line.trim().split(/\s+/);
  const cpuMs = 1000 * time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  const name = command.join(" ").split("/").at(-1) ?? "";
  return { pid: Number(pid), parent: Number(parent), name, rssMb: Number(rssKb) / 1024, cpuMs };
}

export function runningProcesses(): ProcessInfo[] {
  if (process.platform === "linux")
    return readdirSync("/proc")
      .filter((name) => /^\d+$/.test(name))
      .flatMap(fromProc);
  return execFileSync("ps", ["-Ao", "pid=,ppid=,rss=,time=,comm="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map(fromPs);
}

/** A process that the test started, and all that descend from it, parents first. */
export function processTree(pid: number | undefined): ProcessInfo[] {
  const all = runningProcesses();
  const tree = all.filter((each) => each.pid === pid);
  for (const member of tree) tree.push(...all.filter(({ parent }) => parent === member.pid));
  return tree;
}

/** The rooms' runtime under a site, while it runs. */
export function workerdOf(sitePid: number | undefined): ProcessInfo | undefined {
  return processTree(sitePid).find(({ name }) => name === "workerd");
}
