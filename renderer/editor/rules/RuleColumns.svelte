<!-- @component Groups of rules under their titles, side by side where there is room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RuleEntry, RuleGroup } from './rule-entry';

  const { groups, row }: { groups: readonly RuleGroup[]; row: Snippet<[RuleEntry]> } = $props();
</script>

<div>
  {#each groups as { title, rules } (title)}
    <section aria-label={title}>
      <h3 class="caption">{title}</h3>
      {#each rules as rule (rule.key)}{@render row(rule)}{/each}
    </section>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(24rem, 40%), 1fr));
    gap: 1rem;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.3rem;
    scroll-margin: 1rem;
  }
</style>
