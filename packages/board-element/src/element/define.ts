/** Registers an element, unless the name is taken (another package has a `<go-board>`) or there is no DOM. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof customElements !== "undefined" && !customElements.get(name))
    customElements.define(name, element);
}
