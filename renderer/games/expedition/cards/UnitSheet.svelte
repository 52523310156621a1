<!-- @component Both sides of a unit's card, where it has two. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import ChampionBack from './ChampionBack.svelte';
  import UnitFront from './UnitFront.svelte';

  const props: ComponentProps<typeof ChampionBack> = $props();
</script>

<div class="sheet">
  <UnitFront card={props.card} look={props.look} />
  {#if props.card.powers.some(({ kind }) => kind !== 'talent')}<ChampionBack {...props} />{/if}
</div>

<style>
  .sheet {
    display: flex;
    gap: 0.8em;
  }
</style>
