<!-- @component A sentence for an optional field, with the button that takes the field away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { splitPointer } from '../../../../../engine/editing/pointers';
  import Sentence from '../../../../editor/cards/Sentence.svelte';
  import { useEditor } from '../../../../editor/context';

  const { path, label, children }: { path: string; label: string; children: Snippet } = $props();

  const editor = useEditor();

  function remove(): void {
    const [holder] = splitPointer(path);
    editor.set(`removing “${label}”`, path, undefined);
    void editor.place.goTo(holder);
  }
</script>

<div data-path={path}>
  <Sentence>{@render children()}</Sentence>
  <button class="tool" aria-label="Remove “{label}”" onclick={remove}>✕</button>
</div>

<style>
  div {
    display: flex;
    align-items: start;
    margin-top: 0.2rem;
  }

  button {
    height: 1.75em;
    color: var(--muted);
  }
</style>
