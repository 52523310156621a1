<!-- @component The optional fields that a clause has, and the menu that adds another. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pointer } from '../../../../../engine/core/problems';
  import type { Detail } from '../../../../../engine/skirmish/editing/abilities/phrasing';
  import Menu, { type MenuItem } from '../../../../ui/Menu.svelte';
  import { useEditor } from '../../../../editor/context';
  import Blanks from './Blanks.svelte';
  import DetailLine from './DetailLine.svelte';

  interface Props {
    path: string;
    details: Record<string, Detail>;
    /** Shows a detail that is a list of effects. */
    effects?: Snippet<[field: string, title: string]>;
  }

  const { path, details, effects }: Props = $props();

  const editor = useEditor();

  const has = (field: string): boolean => editor.get(pointer(path, field)) !== undefined;
  const isEffects = (field: string): boolean =>
    editor.slotAt(pointer(path, field, 0))?.definition === 'Effect';
  const absent = $derived(Object.entries(details).filter(([field]) => !has(field)));

  function add(field: string, { label, start }: Detail): void {
    editor.set(`“${label}”`, pointer(path, field), structuredClone(start));
    void editor.place.goTo(pointer(path, field));
  }

  const items = (): MenuItem[] =>
    absent.map(([field, each]) => ({ label: each.label, run: () => add(field, each) }));
</script>

{#each Object.entries(details).filter(([field]) => has(field)) as [field, { label, sentence }] (field)}
  <DetailLine path={pointer(path, field)} {label}>
    {#if isEffects(field)}
      <div class="inner">{@render effects?.(field, label)}</div>
    {:else}
      <Blanks {path} template={sentence} />
    {/if}
  </DetailLine>
{/each}
{#if absent.length > 1}
  <div class="add"><Menu label="Add a detail" {items}>+ Detail</Menu></div>
{:else if absent.length === 1}
  <div class="add">
    <button class="tool" onclick={() => add(...absent[0])}>+ {absent[0][1].label}</button>
  </div>
{/if}

<style>
  .inner {
    flex: 1;
    min-width: 0;
  }

  .add > :global(.tool) {
    height: 1.5em;
    color: var(--muted);
    font-size: 0.9em;
  }
</style>
