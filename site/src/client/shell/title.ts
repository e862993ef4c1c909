let pageTitle = "";
let waiting = 0;

function show(): void {
  const name = pageTitle ? `${pageTitle} · Hinoki` : "Hinoki";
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
