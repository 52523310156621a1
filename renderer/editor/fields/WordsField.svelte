<!-- @component A few words out of many, each a chip, with the menu that adds one. An empty list is left out. -->
<script lang="ts" module>
  export interface Word {
    value: string;
    label: string;
    /** What it means. */
    note?: string;
    emblem?: string;
  }
</script>

<script lang="ts">
  import { pointer } from '../../../engine/core/problems';
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import ProblemNotes from '../cards/ProblemNotes.svelte';
  import { useEditor } from '../context';
  import type { FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    options: readonly Word[];
    /** What it means to have none. */
    unset?: string;
  }

  const { path, label, hint, bare = false, options, unset }: Props = $props();

  const MOST_IN_A_COLUMN = 16;

  const editor = useEditor();
  let group: HTMLElement;

  const chosen = $derived((editor.get(path) ?? []) as string[]);
  const { minItems = 0, maxItems = Infinity } = $derived(editor.slotAt(path)!);
  const free = $derived(options.filter(({ value }) => !chosen.includes(value)));

  const change = (words: string[]): void =>
    editor.set(label.toLowerCase(), path, words.length > 0 ? words : undefined);
  const items = (): MenuItem[] =>
    free.map((word) => ({ ...word, run: () => change([...chosen, word.value]) }));

  function remove(index: number): void {
    change(chosen.toSpliced(index, 1));
    // The button that was pressed is about to vanish.
    requestAnimationFrame(() => group?.querySelector<HTMLElement>('[aria-haspopup]')?.focus());
  }
</script>

<div class="words" role="group" aria-label={label} data-path={path} bind:this={group}>
  {#if !bare}<span class="label muted">{label}</span>{/if}
  <div class="chips">
    {#each chosen as value, index (index)}
      {const word = $derived(options.find((each) => each.value === value))}
      <span class={['chip', { missing: !word }]} {@attach tooltip(word?.note)}>
        {#if word?.emblem}<Icon name={word.emblem} />{/if}
        {word?.label ?? `${value} (missing)`}
        {#if chosen.length > minItems}
          <button
            aria-label="Take out {word?.label ?? value}"
            data-path={pointer(path, index)}
            onclick={() => remove(index)}
          >
            ✕
          </button>
        {/if}
      </span>
    {:else}
      {#if unset}<span class="muted">{unset}</span>{/if}
    {/each}
    <Menu
      label="Add to “{label}”"
      {items}
      columns={Math.min(3, Math.ceil(free.length / MOST_IN_A_COLUMN))}
      disabled={free.length === 0 || chosen.length >= maxItems}
    >
      +
    </Menu>
  </div>
  {#if hint}<small class="muted">{hint}</small>{/if}
  {#if !bare}<ProblemNotes paths={[path, ...chosen.map((_, index) => pointer(path, index))]} />{/if}
</div>

<style>
  .words {
    display: grid;
    gap: 0.15rem;
    min-width: 0;
  }

  .label {
    font-size: 0.92rem;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem;
  }

  .chip {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-height: 1.6em;
    padding: 0 0.5rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: #ffffff0b;
    color: var(--brass-bright);
  }

  .missing {
    border-color: var(--bad);
    color: var(--bad);
  }

  .chip button {
    color: var(--muted);
    font-size: 0.8em;
  }

  .chip button:hover {
    color: var(--text);
  }

  .chips > :global(.tool) {
    min-width: 1.6em;
    height: 1.6em;
    border: 1px dashed var(--line);
    border-radius: 1rem;
    color: var(--brass);
  }
</style>
