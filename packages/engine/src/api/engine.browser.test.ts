import { Game } from "@hinoki-go/rules";
import { expect } from "chai";
import { createEngine } from "../index.js";

const game = Game.start({ size: 9 });

async function moveCountingMessages() {
  const { postMessage } = Worker.prototype;
  let messages = 0;
  Worker.prototype.postMessage = function (message) {
    messages++;
    postMessage.call(this, message);
  };
  const engine = await createEngine();
  const result = await engine.move(game, { seed: 1, playouts: 40 });
  engine.dispose();
  Worker.prototype.postMessage = postMessage;
  return { result, messages };
}

function forbid(policy) {
  const meta = Object.assign(document.createElement("meta"), {
    httpEquiv: "Content-Security-Policy",
    content: policy,
  });
  document.head.append(meta);
}

// One test, because a policy cannot be lifted again.
it("thinks in a worker; on the page where workers are forbidden; without the network where WebAssembly is", async () => {
  const inWorker = await moveCountingMessages();
  expect(inWorker.messages).to.be.above(0);
  expect(inWorker.result.usedNetwork).to.equal(true);

  forbid("worker-src 'none'");
  expect(await moveCountingMessages()).to.deep.equal({ result: inWorker.result, messages: 0 });

  forbid("script-src 'self' 'unsafe-inline'");
  const { result } = await moveCountingMessages();
  expect(result.usedNetwork).to.equal(false);
  expect(game.refusal(result.point)).to.equal(undefined);
});
