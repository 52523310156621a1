<!-- @component A button that asks for a file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Extensions with their dot. */
    accept: readonly string[];
    class?: string;
    onpick: (file: File) => void;
    children: Snippet;
  }

  const { label, accept, class: look = 'button', onpick, children }: Props = $props();

  function picked({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    // Or picking the same file again would go unnoticed.
    input.value = '';
    if (file) onpick(file);
  }
</script>

<label class={look}>
  <input class="for-readers" type="file" aria-label={label} accept={accept.join()} onchange={picked} />
  {@render children()}
</label>

<style>
  label {
    position: relative;
    flex: none;
    cursor: pointer;
  }

  label:hover {
    border-color: var(--brass);
    color: var(--brass-bright);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
    outline-offset: 2px;
  }

  label input[type='file'] {
    width: 1px;
    height: 1px;
    padding: 0;
    border: 0;
  }
</style>
