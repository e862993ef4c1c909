import type { PublicPlayer } from "@hinoki-go/rules/match";
import type { FakePlatform } from "../../../party/src/testing/fake-platform.js";

/** A player's way to a room. While `net.up` or `net.down` is off, what goes that way is lost, and so is all later on that socket. */
export function network(room: FakePlatform, player?: PublicPlayer) {
  const net = { up: true, down: true, delay: 0, opened: [] as string[], close: (_code) => {} };

  class Wire extends EventTarget {
    readyState = 0;
    private end;
    private readonly works = { up: true, down: true };
    private readonly lastArrival = { up: 0, down: 0 };

    constructor(url: string) {
      super();
      if (!net.up || !net.down) return;
      net.opened.push(url);
      const close = (code) => this.dispatchEvent(Object.assign(new Event("close"), { code }));
      net.close = close;
      void room.admit(player, new URL(url).search).then((end) => {
        [this.end, this.readyState] = [end, 1];
        this.dispatchEvent(new Event("open"));
        end.send = (data) => {
          room.onSend?.(JSON.parse(data));
          this.carry("down", () => this.dispatchEvent(new MessageEvent("message", { data })));
        };
        end.onClose = (code) => this.carry("down", () => close(code));
        for (const message of end.inbox) end.send(JSON.stringify(message));
      });
    }

    send(text) {
      this.carry("up", () => this.end.deliver(text));
    }

    close() {
      this.readyState = 3;
      if (this.end) void room.awake().then((awake) => awake.onClose(this.end));
    }

    /** Nothing overtakes on one socket, however the delay changes. */
    private carry(way, arrive) {
      if (!(this.works[way] &&= net[way])) return;
      this.lastArrival[way] = Math.max(this.lastArrival[way], Date.now() + net.delay);
      setTimeout(arrive, this.lastArrival[way] - Date.now());
    }
  }

  return { net, Wire };
}
