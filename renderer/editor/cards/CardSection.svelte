<!-- @component A section for one kind of card: one at a time, as a form beside the live card, or all in a table. -->
<script lang="ts" generics="Entry extends Thing">
  import type { Snippet } from 'svelte';
  import { keysOf, pointer } from '../../../engine/core/problems';
  import { count, withArticle } from '../../../engine/core/words';
  import type { Thing } from '../../../engine/editing/authoring';
  import Segments from '../../ui/Segments.svelte';
  import { useEditor } from '../context';
  import EmptyState from '../parts/EmptyState.svelte';
  import CardTable from '../sheets/CardTable.svelte';
  import ThingList from '../parts/ThingList.svelte';
  import Workbench from '../parts/Workbench.svelte';

  interface Props {
    list: string;
    /** What this kind of card is for. */
    about: string;
    picture: Snippet<[Entry, number]>;
    detail: (thing: Entry) => string;
    preview: Snippet<[Entry, number]>;
    form: Snippet<[Entry, number]>;
  }

  const { list, about, picture, detail, preview, form }: Props = $props();

  const VIEWS = [
    { value: 'card', label: 'Card' },
    { value: 'table', label: 'Table' },
  ] as const;

  const editor = useEditor();
  const { things, place } = editor;
  const views = editor.remember('card views', () => {
    const chosen: Record<string, 'card' | 'table'> = $state({});
    return chosen;
  });

  const noun = $derived(things.nounOf(list));
  const plural = $derived(things.pluralOf(list));
  const index = $derived(place.indexIn(list));
  const thing = $derived(things.in(list)[index] as Entry | undefined);

  // Only the form has every field that a problem can be about.
  $effect(() => {
    if (place.spotlight && keysOf(place.spotlight.path)[0] === list) views[list] = 'card';
  });

  function open(chosen: number): void {
    place.choose(list, chosen);
    views[list] = 'card';
  }
</script>

<div class="section">
  <header>
    <div class="views">
      <Segments
        label="View"
        options={VIEWS}
        bind:value={() => views[list] ?? 'card', (view) => (views[list] = view)}
      />
    </div>
    {#if views[list] !== 'table'}<span class="muted">{count(things.in(list).length, noun, plural)}</span>{/if}
  </header>
  {#if views[list] === 'table'}
    <CardTable {list} onopen={open} />
  {:else}
    {#snippet inspector()}{#key index}{#if thing}{@render form(thing, index)}{/if}{/key}{/snippet}
    <Workbench leftWidth={12} inspectorWidth={26} inspector={thing && inspector}>
      {#snippet left()}<ThingList {list} {picture} {detail} />{/snippet}
      {#if thing}
        {@render preview(thing, index)}
      {:else}
        <EmptyState emblem={place.section.emblem} title="No {plural} yet" text={about}>
          <button
            class="button primary"
            onclick={() => place.goTo(pointer('', list, things.add(list), 'name'))}
          >
            Make {withArticle(noun)}
          </button>
          <button class="button" onclick={() => (views[list] = 'table')}>Paste from a spreadsheet</button>
        </EmptyState>
      {/if}
    </Workbench>
  {/if}
</div>

<style>
  .section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    display: flex;
    align-items: center;
    gap: 1.2rem;
    padding: 0.25rem 0.5rem;
    border-bottom: 1px solid var(--line);
    background: #211811;
    font-size: 0.92rem;
  }

  .views {
    width: 11rem;
  }
</style>
