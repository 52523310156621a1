<!-- @component One item of a leaflet's column. The ruler measures this same component. -->
<script lang="ts">
  import { LONGEST_ROOMY } from '../../../engine/print/booklet/blocks';
  import type { Item } from '../../../engine/print/booklet/items';
  import { LEADING } from '../../../engine/print/booklet/pagination';
  import Icon from '../../ui/Icon.svelte';
  import Ruling from './Ruling.svelte';
  import type { Symbols } from './booklet-art';

  const { item, symbols = {} }: { item: Exclude<Item, { kind: 'figure' }>; symbols?: Symbols } = $props();
</script>

<div class={['item', item.kind]} style:line-height={LEADING}>
  {#if item.kind === 'track'}
    <ol class={{ roomy: item.length <= LONGEST_ROOMY }}>
      {#each { length: item.length }, index (index)}<li>{index + 1}</li>{/each}
    </ol>
  {:else if item.kind === 'row'}
    <div class={['cells', { titles: !item.cells, form: item.isForm }]}>
      {#each item.columns as { title, share, isNumber }, index (index)}
        <span class={{ isNumber }} style:flex={share}>{item.cells ? item.cells[index] : title}</span>
      {/each}
    </div>
  {:else}
    {#if item.emblem}
      {const symbol = $derived(symbols[item.emblem])}
      <span class="emblem" style:--own={symbol?.colour}><Icon name={symbol?.emblem ?? item.emblem} /></span>
    {:else if item.kind === 'point' && !item.isContinued}
      <span class="marker">{item.number ?? '•'}</span>
    {/if}
    <p>
      {#if item.term}<b>{item.term}</b>{/if}
      {#each item.passages as { text, ours }, index (index)}
        {const isLast = $derived(index + 1 === item.passages.length)}
        {#if ours}<Ruling {text} breaksOff={isLast && item.breaksOff} />{:else}<span>{text}</span>{/if}{isLast
          ? ''
          : ' '}
      {/each}
    </p>
  {/if}
</div>

<style>
  .item {
    position: relative;
    font-family: var(--book);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }

  .title p,
  .heading p,
  .subheading p {
    color: var(--accent);
    font-family: var(--display);
    font-weight: 700;
    line-height: 1.1;
  }

  .title p {
    padding-bottom: 0.2em;
    border-bottom: 3px double var(--rule);
    font-size: 2.5em;
    text-align: center;
  }

  .lead p {
    font-size: 1.08em;
    font-style: italic;
    text-align: center;
  }

  .heading p {
    padding-bottom: 0.12em;
    border-bottom: 1px solid var(--rule);
    font-size: 1.38em;
  }

  .subheading p {
    font-size: 1.1em;
  }

  .story {
    padding-left: 0.8em;
    border-left: 2px solid var(--rule);
    font-style: italic;
  }

  .story span {
    white-space: pre-line;
  }

  .point {
    padding-left: 1.5em;
  }

  .entry {
    min-height: 1.7em;
    padding-left: 2.3em;
  }

  .marker,
  .emblem {
    position: absolute;
    left: 0;
    color: var(--accent);
  }

  .marker {
    width: 1.1em;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }

  .emblem {
    display: flex;
    color: var(--plain-emblem, var(--own, var(--accent)));
    font-size: 1.7em;
  }

  b {
    margin-right: 0.25em;
    font-family: var(--display);
  }

  .cells {
    display: flex;
    border-bottom: 1px solid var(--faint);
  }

  .cells span {
    min-width: 0;
    padding: 0.04em 0.3em;
  }

  .cells .isNumber {
    padding-inline: 0;
    text-align: center;
  }

  .titles {
    padding-top: 0.4em;
    border-color: var(--rule);
    font-family: var(--display);
    font-weight: 700;
  }

  .form:not(.titles) {
    min-height: 2.5em;
    border-left: 1px solid var(--faint);
  }

  .form:not(.titles) span {
    border-right: 1px solid var(--faint);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(20, 1fr);
    gap: 2px;
  }

  li {
    padding: 0.3em 0;
    border: 1px solid var(--rule);
    border-radius: 0.25em;
    font: 500 0.85em/1.3 var(--plain);
    font-variant-numeric: lining-nums;
    text-align: center;
    white-space: nowrap;
  }

  .roomy {
    grid-template-columns: repeat(10, 1fr);
  }

  .roomy li {
    padding: 0.55em 0;
    font-size: 1.25em;
  }
</style>
