// Runs on a host's page, and gives each frame of this site the height that it asks for. It may be loaded twice.
{
  const address = new URL("/embed/", document.currentScript.src).href;
  const ours = () => [...document.querySelectorAll("iframe")].filter(({ src }) => src.startsWith(address));

  // A sandboxed frame has no origin, so its window is what identifies it.
  addEventListener("message", ({ source, data }) => {
    const frame = data?.message === "height" && ours().find(({ contentWindow }) => contentWindow === source);
    if (frame && data.value > 0) frame.height = Math.min(data.value, 4000);
  });
  for (const frame of ours()) frame.contentWindow?.postMessage({ message: "ready" }, "*");
}
