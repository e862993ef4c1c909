import { customElement } from "lit/decorators.js";
import { LocalPage } from "./local-page.js";

@customElement("together-page")
export default class TogetherPage extends LocalPage {
  protected readonly mode = "together";
}
