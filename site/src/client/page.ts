import type { PropertyValues } from "lit";
import { SiteElement } from "./site-element.js";
import { setPageTitle } from "./shell/title.js";

/** A page of the site. Each visit gets a new element, so the URL's parts never change under it. */
export abstract class Page extends SiteElement {
  /** The values of the path's `:parameters`. */
  params: Record<string, string> = {};
  readonly query = new URLSearchParams(location.search);

  /** The page's name, for the tab's title. */
  protected abstract get pageTitle(): string;

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    if (this.isConnected) setPageTitle(this.pageTitle);
  }
}
