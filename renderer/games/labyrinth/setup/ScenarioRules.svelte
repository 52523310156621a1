<!-- @component All that sets a scenario apart, and how it is won. -->
<script lang="ts">
  import type { Table } from '../../../../engine/labyrinth/table';
  import { specialRules, victoryConditions } from '../../../../engine/labyrinth/text/scenario-text';

  const { table }: { table: Table } = $props();

  const points = $derived([...specialRules(table), ...victoryConditions(table)]);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a text that scrolls must take the keyboard's focus) -->
<ul tabindex="0" aria-label="Rules of this scenario">
  {#each points as passages, index (index)}
    <li>
      {#each passages as { text, ours }, each (each)}
        <span>
          {text}{#if ours}<sup aria-label="(our ruling)">◆</sup>{/if}
        </span>
      {/each}
    </li>
  {/each}
  <li class="key muted">◆ marks our own rulings.</li>
</ul>

<style>
  ul {
    padding: 0 0.4rem 0 1.1em;
    overflow-y: auto;
    font-size: 0.95em;
    line-height: 1.15;
    list-style: disc;
  }

  li + li {
    margin-top: 0.3em;
  }

  li::marker,
  sup {
    color: var(--brass);
  }

  span {
    margin-right: 0.25em;
  }

  sup {
    font-size: 0.6em;
    line-height: 0;
  }

  .key {
    font-size: 0.88em;
    list-style: none;
  }
</style>
