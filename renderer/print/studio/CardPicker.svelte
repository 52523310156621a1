<!-- @component Finds and ticks single cards. It lists a stretch at a time, so thousands cost no more than a few. -->
<script lang="ts">
  import { folded } from '../../../engine/core/words';
  import type { Component } from '../../../engine/print/components';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Studio } from './studio.svelte';

  const STRETCH = 100;

  const { studio, onclose }: { studio: Studio; onclose: () => void } = $props();

  let query = $state('');
  let listed = $state(STRETCH);
  const entries = $derived(
    studio.components.map((component) => {
      const kind = kindOf(component);
      return { id: component.id, name: component.name, kind, text: folded(`${component.name} ${kind}`) };
    }),
  );
  const words = $derived(folded(query).split(/\s+/));
  const found = $derived(entries.filter(({ text }) => words.every((word) => text.includes(word))));
  const chosen = $derived(entries.filter(({ id }) => studio.picked.has(id)).length);

  function kindOf(component: Component & { group?: string }): string {
    return component.group ?? studio.parts.items.find(({ id }) => id === component.part)?.label ?? '';
  }

  function tick(ids: string[], areTicked: boolean): void {
    const touched = new Set(ids);
    const others = [...studio.picked].filter((id) => !touched.has(id));
    studio.picked = new Set(areTicked ? [...others, ...ids] : others);
  }
</script>

<Dialog label="Choose single cards" {onclose}>
  <input
    type="search"
    aria-label="Search"
    placeholder="Search by name or by deck"
    data-first-focus
    bind:value={query}
    oninput={() => (listed = STRETCH)}
  />
  <ul aria-label="Cards">
    {#each found.slice(0, listed) as { id, name, kind } (id)}
      <li>
        <label class="check">
          <input
            type="checkbox"
            bind:checked={() => studio.picked.has(id), (isTicked) => tick([id], isTicked)}
          />
          <span class="name one-line">{name}</span> <span class="muted one-line">{kind}</span>
        </label>
      </li>
    {:else}
      <li class="note muted">Nothing in the ticked parts and scenarios has that name.</li>
    {/each}
    {#if found.length > listed}
      <li class="note">
        <button class="button small" onclick={() => (listed += STRETCH)}>
          Show more of the {found.length}
        </button>
      </li>
    {/if}
  </ul>
  <div class="actions">
    <span class="muted" role="status">{chosen} chosen</span>
    <button
      class="button"
      disabled={found.length === 0}
      onclick={() =>
        tick(
          found.map(({ id }) => id),
          true,
        )}
    >
      Tick all {found.length}
    </button>
    <button class="button" disabled={chosen === 0} onclick={() => (studio.picked = new Set())}>
      Tick none
    </button>
    <button class="button primary" onclick={onclose}>Done</button>
  </div>
</Dialog>

<style>
  [type='search'] {
    width: 100%;
  }

  ul {
    width: 34rem;
    height: min(24rem, 55vh);
    margin-top: 0.5rem;
    overflow-y: auto;
  }

  .check {
    padding: 0.25rem 0.4rem;
    border-radius: 0.3rem;
  }

  .check:hover {
    background: #ffffff12;
  }

  .name,
  [role='status'] {
    flex: 1;
    align-self: center;
  }

  .note {
    padding: 0.6rem;
    text-align: center;
  }
</style>
