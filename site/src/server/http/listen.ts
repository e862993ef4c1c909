import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { OperatorError } from "../operator/operator-error.js";
import type { Settings } from "../settings.js";

const SERVER_OPTIONS = {
  // A frame's address may hold a whole record.
  maxHeaderSize: 64 * 1024,
  headersTimeout: 20_000,
  requestTimeout: 60_000,
  // Longer than a proxy keeps an idle connection, so that it never sends on one that is just closing.
  keepAliveTimeout: 125_000,
};
const BACKLOG = 4096;
const GRACE_MS = 3000;

/** Takes the site's one port. Throws an `OperatorError`. */
export async function listen({ host, port }: Settings): Promise<Server> {
  const server = createServer(SERVER_OPTIONS).listen(port, host, BACKLOG);
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(
      code === "EADDRINUSE"
        ? `Port ${port} is already in use. End what uses it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`,
    );
  });
  return server;
}

/** The server's address, as this machine reaches it. */
export function localUrl(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  const host = { "0.0.0.0": "127.0.0.1", "::": "::1" }[address] ?? address;
  return `http://${family === "IPv6" ? `[${host}]` : host}:${port}`;
}

/** Takes no more connections, and gives the requests under way a moment to finish. */
export async function stopListening(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, GRACE_MS).unref())]);
  clearInterval(sweep);
  server.closeAllConnections();
}
