<script lang="ts">
  import { pointer } from '../../../engine/core/problems';
  import { capitalised } from '../../../engine/core/words';
  import { splitPointer } from '../../../engine/editing/pointers';
  import Icon from '../../ui/Icon.svelte';
  import { useEditor } from '../context';
  import { emblemLabel, type EmblemTheme } from '../pictures/emblem-search';
  import EmblemPicker from '../pictures/EmblemPicker.svelte';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** What is shown while none is chosen. By default, the schema's default. */
    fallback?: string;
    /** The suggestions that come first. */
    theme?: EmblemTheme;
  }

  const { fallback, theme, ...field }: Props = $props();

  const editor = useEditor();
  const { path, label } = $derived(field);

  const value = $derived(editor.get(path) as string | undefined);
  const shown = $derived(value ?? fallback ?? (editor.slotAt(path)?.default as string | undefined));
  let isPicking = $state(false);
  let opener: HTMLElement;

  function choose(emblem: string | undefined): void {
    editor.set(label.toLowerCase(), path, emblem);
    isPicking = false;
    opener.focus();
  }
</script>

<Field {...field}>
  {#snippet children(attributes)}
    <div class="box">
      <button {...attributes} aria-haspopup="dialog" bind:this={opener} onclick={() => (isPicking = true)}>
        {#if shown}<span class={['emblem', { muted: !value }]}><Icon name={shown} /></span>{/if}
        <span class={['one-line', { muted: !value }]}>
          {value ? capitalised(emblemLabel(value)) : 'Choose…'}
        </span>
      </button>
      {#if value !== undefined}
        <button class="tool" aria-label="Clear the {label.toLowerCase()}" onclick={() => choose(undefined)}>
          ✕
        </button>
      {/if}
    </div>
  {/snippet}
</Field>

{#if isPicking}
  <EmblemPicker
    chosen={value}
    subject={String(editor.get(pointer(splitPointer(path)[0], 'name')) ?? '')}
    {theme}
    onpick={choose}
    onclose={() => (isPicking = false)}
  />
{/if}

<style>
  .box {
    display: flex;
    align-items: center;
    height: 2em;
    border: 1px solid var(--line);
    border-radius: 0.35em;
    background: #17110c;
  }

  .box:hover {
    border-color: var(--brass);
  }

  [aria-haspopup] {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.45em;
    min-width: 0;
    height: 100%;
    padding-inline: 0.4em;
    border-radius: inherit;
  }

  .emblem {
    display: flex;
    font-size: 1.45em;
  }

  .tool {
    font-size: 0.85em;
  }
</style>
