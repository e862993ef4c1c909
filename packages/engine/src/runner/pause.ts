/** Lets waiting events through, without the delay of a timer, which hidden tabs stretch to a second or more. */
export function pause(): Promise<void> {
  return new Promise((resume) => {
    const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };
    if (setImmediate) return void setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(0);
  });
}
