<!-- @component How far a target, or whoever a moment happens to, may be. It goes inside a Sentence. -->
<script lang="ts">
  import type { About } from '../../../../../engine/generated/skirmish';
  import { optionsOf } from '../../../../../engine/skirmish/editing/abilities/words';
  import { useEditor } from '../../../../editor/context';
  import Blanks from './Blanks.svelte';

  const { path }: { path: string } = $props();

  const IN_SPACES = 'spaces';

  const editor = useEditor();

  const holder = $derived(editor.get(path) as Pick<About, 'range' | 'within'>);
  /** The number stays on show while it is emptied and typed anew. */
  let isTyping = $state(false);
  const hasNumber = $derived(holder.range !== undefined || isTyping);

  function choose(value: string): void {
    const { range = 2, within: _within, ...rest } = holder;
    editor.set('range', path, { ...rest, ...(value === IN_SPACES ? { range } : value && { within: value }) });
  }
</script>

<select
  aria-label="How far"
  data-path="{path}/within"
  value={holder.within ?? (hasNumber ? IN_SPACES : '')}
  onchange={({ currentTarget }) => choose(currentTarget.value)}
>
  <option value="">anywhere</option>
  <option value={IN_SPACES}>within</option>
  {#each optionsOf('within', editor.slotAt(`${path}/within`)!) as { value, label } (value)}<option {value}>
      {label}
    </option>{/each}
</select>
{#if hasNumber}
  <span onfocusin={() => (isTyping = true)} onfocusout={() => (isTyping = false)}>
    <Blanks {path} template={holder.within ? 'and within {range} spaces' : '{range} spaces'} />
  </span>
{/if}

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
</style>
