// The app under `npm run dev`: it reloads when the site comes back with other files.
import "./main.js";

const readBuild = (): Promise<string | undefined> =>
  fetch("/app-files.json").then(
    (response) => response.text(),
    () => undefined,
  );

let loaded: string | undefined;
setInterval(async () => {
  const current = await readBuild();
  loaded ??= current;
  if (current && current !== loaded) location.reload();
}, 500);
