<script setup lang="ts">
import "@hinoki-go/board-element/go-board";
import { ref } from "vue";
import { answer } from "../answer";

const line = ref("");

async function onMove(event: HTMLElementEventMap["go-move"]) {
  line.value = await answer(event.detail);
}
</script>

<template>
  <go-board size="9" interactive @go-move="onMove" />
  <output>{{ line }}</output>
</template>
