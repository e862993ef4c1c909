// Were the stone loaded alone, the bundler would cut the board's code in two, and two files compress worse.
import "../board/define.js";
import "../stone/define.js";
