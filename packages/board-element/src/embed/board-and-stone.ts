// Were the stone loaded alone, the bundler would cut the board's code in two, and two files compress worse.
import "../board/define.js";
import "../stone/define.js";

// Every element that needs the stone needs this too, so it joins the same file.
export { GoContainer } from "../element/go-container.js";
