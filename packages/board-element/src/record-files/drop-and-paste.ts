import { MAX_SGF_BYTES } from "@hinoki-go/rules/sgf";

export type Open = (content: string | Uint8Array) => void;

/** One byte past the limit is enough for the reader to refuse, and keeps a huge file out of memory. */
export async function openFile(file: File | undefined, open: Open): Promise<void> {
  if (!file) return;
  // A dropped folder cannot be read, and then holds no record.
  const bytes = await file
    .slice(0, MAX_SGF_BYTES + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  open(new Uint8Array(bytes));
}

/**
 * Lets a file or text be dropped or pasted on `target`, until `signal` aborts. Text that `isWanted` turns down, or
 * that is put into a field, is left alone, and so is every event that `isOurs` turns down.
 */
export function listenForRecords(
  target: EventTarget,
  signal: AbortSignal,
  isWanted: (text: string) => boolean,
  open: Open,
  isOurs: (event: Event) => boolean = () => true,
): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const intoField = (event.composedPath()[0] as Partial<Element>).matches?.("input, textarea");
    if (event.defaultPrevented || !(file ?? (text && !intoField && isWanted(text)))) return;
    event.preventDefault();
    if (file) void openFile(file, open);
    else open(text!);
  };
  const on = <Type extends "dragover" | "drop" | "paste">(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    target.addEventListener(type, (event) => isOurs(event) && (listener as EventListener)(event), { signal });
  on("dragover", (event) => event.preventDefault());
  on("drop", (event) => take(event, event.dataTransfer));
  on("paste", (event) => take(event, event.clipboardData));
}
