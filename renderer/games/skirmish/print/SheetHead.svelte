<!-- @component Who a sheet is for, and what it costs. -->
<script lang="ts">
  import type { FilledSheet } from '../../../../engine/skirmish/print/faces';
  import Fitted from '../../../print/pieces/Fitted.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Picture from '../../../ui/Picture.svelte';

  const { character }: { character?: FilledSheet } = $props();
</script>

<header>
  <div class="portrait">
    {#if character}
      {const { episode, art, emblem } = $derived(character.portrait)}
      <Picture {episode} path={art}><Icon name={emblem} /></Picture>
    {/if}
  </div>
  {#if character}
    <Fitted least={0.4} content={character}>
      <div class="names">
        <h1>{character.name}</h1>
        <p>{character.lineage}</p>
      </div>
    </Fitted>
  {:else}
    <div class="lines"><small>Name</small><small>Race and card</small></div>
  {/if}
  <div class="points"><b>{character?.points}</b><small>points</small></div>
</header>

<style>
  header {
    display: grid;
    grid-template: 40pt / 40pt minmax(0, 1fr) 28pt;
    gap: 6pt;
  }

  .portrait {
    position: relative;
    display: grid;
    place-content: center;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 50%;
    color: var(--accent);
    font-size: 28pt;
  }

  .names {
    display: grid;
    align-content: center;
    min-height: 100%;
    padding-block: 1pt;
    overflow-wrap: anywhere;
  }

  h1 {
    color: var(--accent);
    font: 700 calc(15.5pt * var(--fit, 1)) / 1 var(--display);
  }

  p {
    font: italic max(6.2pt, 10pt * var(--fit, 1)) / 1.2 var(--book);
    font-variant-numeric: lining-nums;
  }

  .lines,
  .points {
    display: grid;
  }

  .lines small {
    align-content: end;
    border-bottom: 1px solid var(--rule);
  }

  .points {
    grid-template-rows: 1fr auto;
    margin-block: 4pt;
    border: 1px solid var(--rule);
    border-radius: 3pt;
    text-align: center;
  }

  b {
    align-self: end;
    font-size: 14pt;
    line-height: 1.1;
  }

  small {
    color: var(--ink-soft);
    font: 500 6.5pt/1.4 var(--plain);
  }
</style>
