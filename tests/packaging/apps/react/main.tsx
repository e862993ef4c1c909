import "@hinoki-go/board-element/go-board";
import type {} from "@hinoki-go/board-element/jsx";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { answer } from "../answer";

// @ts-expect-error The typings know the themes.
export const wrong = <go-board theme="neon" />;

function App() {
  const [line, setLine] = useState("");
  return (
    <>
      <go-board size="9" interactive ongo-move={async (event) => setLine(await answer(event.detail))} />
      <output>{line}</output>
    </>
  );
}

createRoot(document.getElementById("app")!).render(<App />);
