<!-- @component The chosen scenario: its layout, what is special about it, and its variants. -->
<script lang="ts">
  import FairnessMark from '../../../play/setup/FairnessMark.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import LayoutPicture from '../art/LayoutPicture.svelte';
  import type { Draft } from './draft.svelte';
  import GivenTeams from './GivenTeams.svelte';
  import { factsOf, specialRulesOf } from './notes';
  import ScenarioRules from './ScenarioRules.svelte';

  const { draft = $bindable() }: { draft: Draft } = $props();

  const { table, scenario } = $derived(draft);
  /** Without modes to choose from, the screen has room for the rules in full. */
  const specials = $derived(draft.modes.length > 1 ? specialRulesOf(table) : []);
  let isReading = $state(false);
</script>

<h2 class="caption">The labyrinth</h2>
<section class="panel" aria-label="About {scenario.name}">
  <figure>
    <div class="fairness"><FairnessMark scenario={scenario.id} library={draft.library} /></div>
    <div class="picture"><LayoutPicture layout={table.layout.content} seats={table.seats} /></div>
    <figcaption class="muted">Each room hides as many tokens as its large number says.</figcaption>
  </figure>
  <div class="words">
    <header>
      <h3>{scenario.name}</h3>
      {#if scenario.author}<p class="muted">by {scenario.author}</p>{/if}
    </header>
    {#if scenario.description}<p class="description">{scenario.description}</p>{/if}
    <ul>
      {#each factsOf(table) as { emblem, text } (text)}<li><Icon name={emblem} />{text}</li>{/each}
      {#each specials as { emblem, text } (text)}
        <li class="special"><Icon name={emblem} />{text}</li>
      {/each}
    </ul>
    {#if specials.length > 0}
      <button class="more" onclick={() => (isReading = true)}>Read this scenario’s rules</button>
    {/if}
    <GivenTeams {table} />
    {#each scenario.variants ?? [] as { id, name, description } (id)}
      <label class="check">
        <input type="checkbox" value={id} bind:group={draft.variants} />
        <span>{name} <span class="muted">{description}</span></span>
      </label>
    {/each}
  </div>
</section>
{#if isReading}
  <Dialog label={scenario.name} onclose={() => (isReading = false)}>
    <div class="rules"><ScenarioRules {table} /></div>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.9rem;
    min-height: 0;
    padding: 0.8rem 0.5rem 0.7rem 0.8rem;
  }

  figure {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    gap: 0.4rem;
  }

  .fairness {
    justify-self: center;
  }

  figcaption {
    font-size: 0.82rem;
    line-height: 1.1;
    text-align: center;
    text-wrap: balance;
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0 0.3rem 0.25rem 0.25rem;
    overflow-y: auto;
    font-size: 0.95rem;
    line-height: 1.15;
  }

  h3 {
    color: var(--brass-bright);
    font-size: 1.35rem;
  }

  .description {
    font: italic 1.02rem/1.2 var(--book);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.9rem;
  }

  li {
    display: flex;
    gap: 0.45rem;
  }

  li :global(.icon) {
    color: var(--brass);
    font-size: 1.15em;
  }

  .special {
    width: 100%;
    color: var(--brass-bright);
  }

  .more {
    align-self: start;
    color: var(--brass);
    text-decoration: underline;
  }

  .rules {
    width: 38rem;
    font-size: 1.1rem;
  }

  label.check {
    align-items: start;
  }

  .check .muted {
    display: block;
    font-size: 0.88rem;
  }
</style>
