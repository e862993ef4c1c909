import "../board/define.js";

export { registerLanguage } from "../language/registry.js";
