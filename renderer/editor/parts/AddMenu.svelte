<!-- @component A menu that adds what is picked from it. Its children are the options. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    prompt: string;
    disabled?: boolean;
    onpick: (value: string) => void;
    children: Snippet;
  }

  const { label, prompt, disabled = false, onpick, children }: Props = $props();

  let select: HTMLSelectElement;

  function pick(): void {
    const { value } = select;
    select.value = '';
    onpick(value);
  }

  /** A closed select takes these keys as a choice, which would add something that the author has not seen. */
  function openFirst(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || select.matches(':open')) return;
    if (!/^(Arrow.+|Page.+|End|\S)$/.test(event.key)) return;
    event.preventDefault();
    select.showPicker();
  }
</script>

<select aria-label={label} {disabled} bind:this={select} onchange={pick} onkeydown={openFirst}>
  <option value="">{prompt}</option>
  {@render children()}
</select>

<style>
  select {
    height: 1.7rem;
    font-size: 0.92rem;
  }
</style>
