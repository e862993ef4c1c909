export { StudyClient, type RefusedEdits, type StudyClientOptions } from "./study-client.js";
export { StudyWatcher, type StudyWatcherOptions } from "./study-watcher.js";
