import "../board/define.js";
