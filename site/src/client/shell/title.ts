let pageTitle = "";
let waiting = 0;
const calls: { found?: string; challenge?: string } = {};

function show(): void {
  const title = calls.found ?? calls.challenge ?? pageTitle;
  const name = title ? `${title} · Hinoki` : "Hinoki";
  document.title = waiting > 0 ? `(${waiting}) ${name}` : name;
}

export function setPageTitle(title: string): void {
  pageTitle = title;
  show();
}

/** Puts the number of games that wait for the player in front of the tab's title. */
export function setWaitingCount(count: number): void {
  waiting = count;
  show();
}

/** Word from the lobby takes the place of the page's name, for someone who waits in another tab. */
export function setCall(about: keyof typeof calls, words: string | undefined): void {
  calls[about] = words;
  show();
}
