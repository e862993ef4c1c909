// WordPress puts a secret in the frame's address, and resizes the frame that reports its height with it.
const [, secret] = /secret=(\w+)/.exec(location.hash) ?? [];
if (secret) {
  const report = () =>
    parent.postMessage({ message: "height", value: document.body.scrollHeight, secret }, "*");
  document.documentElement.classList.add("grows");
  new ResizeObserver(report).observe(document.body);
  addEventListener("message", ({ data }) => data?.message === "ready" && report());
}
