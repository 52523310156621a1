<!-- @component One of some words. It shows the position's own, so that a change that is refused leaves it as it was. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';

  interface Props {
    label: string;
    words: readonly string[];
    value: string;
    nameOf?: (word: string) => string;
    onchange: (word: string) => void;
  }

  const { label, words, value, nameOf = (word) => word, onchange }: Props = $props();

  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const wanted = select.value;
    select.value = value;
    onchange(wanted);
  }
</script>

<label>
  {label}
  <select {value} onchange={choose}>
    {#each new Set([...words, value]) as word (word)}
      <option value={word}>{capitalised(nameOf(word))}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
</style>
