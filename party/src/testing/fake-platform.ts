// PartyKit in memory, on vitest's fake clock: storage that outlasts a room, its one alarm, and sockets.
import type { PublicPlayer } from "@hinoki-go/rules/match";
import { vi } from "vitest";
import { PLAYER_HEADER } from "../room/admission.js";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Tests send and read messages of every shape.
export type Loose = any;

const HOSTED_VALUE_LIMIT = 128 * 1024;
const HOSTED_KEY_LIMIT = 128;

export const settle = () => vi.advanceTimersByTimeAsync(0);

export function person(id: string, elo = 1000): PublicPlayer {
  return { id, name: id.toUpperCase(), elo, rank: "11k" };
}

export class FakeSocket {
  readonly id = crypto.randomUUID();
  readonly inbox: Loose[] = [];
  state: PublicPlayer | null = null;
  closeCode?: number;
  /** A dead connection does not answer probes. */
  dead = false;
  onClose?: (code: number) => void;

  constructor(private readonly platform: FakePlatform) {}

  setState(state: PublicPlayer) {
    this.state = state;
  }

  send(text: string) {
    const message = JSON.parse(text);
    if (message.type === "probe" && !this.dead) this.deliver('{"type":"ping"}');
    else if (message.type !== "pong") this.inbox.push(message);
    this.platform.onSend?.(message);
  }

  close(code: number) {
    if (this.closeCode === undefined) this.onClose?.(code);
    this.closeCode ??= code;
    this.platform.sockets.delete(this);
  }

  deliver(data: unknown) {
    void this.platform.awake().then((room) => room.onMessage(data, this));
  }

  /** Sends as the client, and returns the reason if the room refused. */
  async say(message: object | string | ArrayBuffer) {
    const before = this.inbox.length;
    this.deliver(message.constructor === Object ? JSON.stringify(message) : message);
    await settle();
    return this.inbox.slice(before).find(({ type }) => type === "refused")?.reason;
  }

  async hangUp() {
    this.platform.sockets.delete(this);
    (await this.platform.awake()).onClose(this);
    await settle();
  }

  all(type: string) {
    return this.inbox.filter((message) => message.type === type);
  }

  last(type: string) {
    return this.all(type).at(-1);
  }
}

export class FakePlatform {
  readonly sockets = new Set<FakeSocket>();
  readonly url = "http://rooms/parties/any/room-1";
  alarm: number | null = null;
  writes = 0;
  diskIsFull = false;
  onSend?: (message: Loose) => void;
  private life = 0;
  private room?: Promise<Loose>;

  constructor(
    private readonly RoomClass: new (room: Loose, askSite: Loose) => Loose,
    private readonly askSite: (request: Loose) => Promise<unknown>,
    readonly stored = new Map<string, unknown>(),
  ) {}

  private readonly storage = {
    get: async (key: string) => structuredClone(this.stored.get(key)),
    list: async ({ prefix }: { prefix: string }) => {
      const entries = [...this.stored].filter(([key]) => key.startsWith(prefix));
      return structuredClone(new Map(entries.sort(([one], [other]) => (one < other ? -1 : 1))));
    },
    put: async (entries: object) => {
      if (this.diskIsFull) throw new Error("The disk is full.");
      if (Object.keys(entries).length > HOSTED_KEY_LIMIT) throw new Error("Too many keys to be hosted.");
      this.writes++;
      for (const [key, value] of Object.entries(entries)) {
        if (2 * JSON.stringify(value).length > HOSTED_VALUE_LIMIT)
          throw new Error(`${key} is too large to be hosted.`);
        this.stored.set(key, structuredClone(value));
      }
    },
    delete: async (keys: string[]) => keys.forEach((key) => this.stored.delete(key)),
    deleteAll: async () => this.stored.clear(),
    getAlarm: async () => this.alarm,
    setAlarm: async (at: number) => void (this.alarm = at),
    deleteAlarm: async () => void (this.alarm = null),
  };

  awake() {
    return (this.room ??= (async () => {
      const { life } = this;
      // The timers of a room that was forgotten go on here, but it stores nothing more.
      const whileAlive = (write: Loose) => (value: unknown) =>
        life === this.life ? write(value) : new Promise(() => {});
      const [put, setAlarm] = [this.storage.put, this.storage.setAlarm].map(whileAlive);
      const room = new this.RoomClass(
        { storage: { ...this.storage, put, setAlarm }, getConnections: () => this.sockets },
        this.askSite,
      );
      await room.onStart();
      return room;
    })());
  }

  /** Memory goes, and sockets stay. */
  hibernate() {
    const now = Date.now();
    vi.clearAllTimers();
    vi.setSystemTime(now);
    this.forget();
  }

  /** The same, but every timer goes on, as a client's must. */
  forget() {
    this.room = undefined;
    this.life++;
  }

  /** Only storage and the alarm stay, for this long. */
  crash(downFor = 0) {
    this.hibernate();
    this.sockets.clear();
    vi.setSystemTime(Date.now() + downFor);
  }

  async connect(player?: PublicPlayer) {
    const socket = await this.admit(player);
    await settle();
    return socket;
  }

  /** Leaves the clock alone, so it can be called while the clock is being moved. */
  async admit(player?: PublicPlayer, query = "") {
    const room = await this.awake();
    const socket = new FakeSocket(this);
    this.sockets.add(socket);
    const headers = new Headers(player && { [PLAYER_HEADER]: encodeURIComponent(JSON.stringify(player)) });
    room.onConnect(socket, { request: { headers, url: this.url + query } });
    return socket;
  }

  /** A request from the site that has been admitted. */
  async tell(request: object): Promise<number> {
    const { status } = await (await this.awake()).onRequest({ url: this.url, json: async () => request });
    await settle();
    return status;
  }

  async wait(milliseconds: number) {
    const end = Date.now() + milliseconds;
    while (this.alarm !== null && this.alarm <= end) {
      await vi.advanceTimersByTimeAsync(Math.max(0, this.alarm - Date.now()));
      if (this.alarm === null || this.alarm > Date.now()) continue;
      this.alarm = null;
      await (await this.awake()).onAlarm();
    }
    await vi.advanceTimersByTimeAsync(end - Date.now());
  }
}
