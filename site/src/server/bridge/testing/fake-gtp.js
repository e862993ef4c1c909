// A GTP program for tests: node fake-gtp.js LOG [ANSWER…]. It writes each command to LOG, and gives the answers to
// `genmove` in turn, over all its runs. The answers "crash" and "hang" do just that.
import { appendFileSync, readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";

const [log, ...answers] = process.argv.slice(2);
const KNOWN = "name boardsize clear_board komi play genmove set_free_handicap kgs-time_settings time_left";

appendFileSync(log, `started ${process.env.HINOKI_TOKEN ?? ""}\n`);
process.stdout.write("A greeting that is no answer\r\n");
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(log, `${line}\n`);
  const [command] = line.split(" ");
  const asked = readFileSync(log, "utf8").match(/^genmove/gm)?.length;
  const answer = { list_commands: KNOWN.replaceAll(" ", "\r\n"), genmove: answers[asked - 1] }[command] ?? "";
  if (answer === "crash") process.exit(3);
  const isKnown = answer || KNOWN.split(" ").includes(command);
  if (answer !== "hang") process.stdout.write(isKnown ? `= ${answer}\r\n\r\n` : "? unknown command\r\n\r\n");
}
