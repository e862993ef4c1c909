export { forwardSockets } from "./forward-sockets.js";
export { startRooms, type Rooms } from "./supervisor.js";
