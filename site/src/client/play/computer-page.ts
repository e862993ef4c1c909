import { customElement } from "lit/decorators.js";
import { LocalPage } from "./local-page.js";

@customElement("computer-page")
export default class ComputerPage extends LocalPage {
  protected readonly mode = "computer";
}
