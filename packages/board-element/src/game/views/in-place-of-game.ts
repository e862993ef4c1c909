import { button } from "./button.js";
