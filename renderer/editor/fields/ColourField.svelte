<script lang="ts">
  import { useEditor } from '../context';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** What applies while none is chosen. */
    fallback?: string;
  }

  const { fallback, ...field }: Props = $props();

  // Each is dark enough to carry an ivory emblem.
  const SWATCHES = {
    Blue: '#2b66b1',
    Teal: '#16838f',
    Green: '#23855a',
    Ochre: '#b5841a',
    Brown: '#8a5a36',
    Red: '#a8362c',
    Rose: '#b8457a',
    Purple: '#8348ad',
    Slate: '#4b5266',
  };

  const editor = useEditor();
  const { path, label } = $derived(field);

  const value = $derived((editor.get(path) as string | undefined)?.toLowerCase());
  const isCustom = $derived(value !== undefined && !Object.values(SWATCHES).includes(value));

  function choose(colour: string | undefined, gesture?: string): void {
    editor.set(label.toLowerCase(), path, colour, gesture);
  }
</script>

<Field {...field}>
  {#snippet children(attributes)}
    <div class="colours" role="group" aria-label="{label} swatches">
      {#each Object.entries(SWATCHES) as [name, colour] (name)}
        <input
          type="radio"
          name={attributes.id}
          aria-label={name}
          title={name}
          style:background={colour}
          checked={value === colour}
          onchange={() => choose(colour)}
        />
      {/each}
      <span class={['custom', { chosen: isCustom }]} style:background={isCustom ? value : undefined}>
        <input
          {...attributes}
          type="color"
          title="Any other colour"
          value={/^#[\da-f]{6}$/.test(value ?? '') ? value : (fallback ?? SWATCHES.Blue)}
          oninput={({ currentTarget }) => choose(currentTarget.value, path)}
          onchange={() => editor.finishGesture()}
        />
      </span>
      <button class="tool" aria-pressed={value === undefined} onclick={() => choose(undefined)}>
        Automatic
      </button>
    </div>
  {/snippet}
</Field>

<style>
  .colours {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35rem;
    min-height: 2em;
  }

  [type='radio'],
  .custom {
    width: 1.4rem;
    height: 1.4rem;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #ffffff30 inset;
    appearance: none;
    cursor: pointer;
  }

  :checked,
  .custom.chosen {
    box-shadow:
      0 0 0 2px var(--table) inset,
      0 0 0 2px var(--brass-bright);
  }

  .custom {
    display: flex;
    background: conic-gradient(#d0483a, #d8b030, #3fa060, #30a0b8, #4858d0, #b848b0, #d0483a);
  }

  .custom:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
    outline-offset: 2px;
  }

  .custom input {
    width: 100%;
    height: 100%;
    padding: 0;
    opacity: 0;
    cursor: pointer;
  }

  .tool {
    margin-left: auto;
    font-size: 0.85em;
  }
</style>
