<script lang="ts">
  import "@hinoki-go/board-element/go-board";
  import { answer } from "../answer";

  let line = $state("");

  async function onMove(event: HTMLElementEventMap["go-move"]) {
    line = await answer(event.detail);
  }
</script>

<go-board size="9" interactive ongo-move={onMove}></go-board>
<output>{line}</output>
