import { ignoreDoubleClicks } from "@hinoki-go/board-element";
import { followAccount } from "./account/follow-account.js";
import { keepOffline } from "./offline/keep-offline.js";
import "./shell/app.js";
import { provideEngine } from "./shell/provide-engine.js";
import { provideView } from "./view/provide-view.js";

ignoreDoubleClicks(document);
provideEngine();
provideView();
keepOffline();
followAccount();
