// Both ends of the channel between the worker that searches and one that judges leaves for it.
import { Board, Random } from "../board/index.js";
import type { Network } from "../network/network.js";
import { LeafJudge, type LeafQuestion, type LeafVerdict, type RemoteJudge } from "../search/leaf-judge.js";

/** Enough that the judge has work while the searching worker is busy with a leaf of its own. */
const MOST_WAITING_QUESTIONS = 4;
const READY = "ready";

export class JudgeAtPort implements RemoteJudge {
  /** Verdicts come in the order of the questions. */
  private readonly waiting: ((verdict: LeafVerdict) => void)[] = [];
  private isReady = false;

  constructor(private readonly port: MessagePort) {
    port.onmessage = ({ data }: MessageEvent<LeafVerdict | typeof READY>) => {
      if (data === READY) this.isReady = true;
      else this.waiting.shift()?.(data);
    };
  }

  get isFree(): boolean {
    return this.isReady && this.waiting.length < MOST_WAITING_QUESTIONS;
  }

  ask(question: LeafQuestion, onVerdict: (verdict: LeafVerdict) => void): void {
    this.waiting.push(onVerdict);
    this.port.postMessage(question);
  }
}

export function judgeFor(port: MessagePort, network: Network): void {
  const judge = new LeafJudge(network, new Random(Math.floor(Math.random() * 2 ** 32)));
  const board = new Board(0);
  // A board arrives with its data but without its methods.
  port.onmessage = ({ data }: MessageEvent<LeafQuestion>) =>
    port.postMessage(judge.judge({ ...data, board: board.copyFrom(data.board) }));
  port.postMessage(READY);
}
