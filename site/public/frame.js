// Runs inside a frame, and tells the host how high the frame should be. The messages are those of WordPress's
// wp-embed.js, which `fit-frames.js` speaks too: "ready" from the host, and "height" with the address's secret.
if (parent !== window) {
  const root = document.documentElement;
  // WordPress may add its secret after the frame has loaded.
  const secret = () => /secret=(\w+)/.exec(location.hash)?.[1];
  let reported;

  function report() {
    // A frame that is wider than high and under 520 px would be laid out as a phone on its side, and change again.
    const least = document.querySelector("main > go-board") ? 0 : Math.min(520, innerWidth);
    reported = Math.max(least, Math.ceil(document.body.getBoundingClientRect().height));
    parent.postMessage({ message: "height", value: reported, secret: secret() }, "*");
  }

  function followContent() {
    root.classList.add("follows-content");
    report();
  }

  if (secret()) followContent();
  new ResizeObserver(report).observe(document.body);
  addEventListener("hashchange", () => secret() && followContent());
  addEventListener(
    "message",
    ({ source, data }) => source === parent && data?.message === "ready" && followContent(),
  );
  // A host's own listener need not say that it is ready.
  addEventListener("resize", () => innerHeight === reported && followContent());
}
