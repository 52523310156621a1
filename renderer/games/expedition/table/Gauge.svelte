<!-- @component Health or energy, as a number and a row of pips. -->
<script lang="ts">
  import Amount from '../cards/Amount.svelte';
  import { RESOURCE_LOOKS } from '../looks';

  const { resource, value, most }: { resource: 'health' | 'energy'; value: number; most: number } = $props();

  const MOST_PIPS = 20;
</script>

<div class="gauge" style:--tint={RESOURCE_LOOKS[resource].colour}>
  <span class="number"><Amount {resource} {value} {most} /></span>
  <span class={['pips', { unbroken: most > MOST_PIPS }]}>
    {#each { length: most }, pip (pip)}<i class={{ full: pip < value }}></i>{/each}
  </span>
</div>

<style>
  .gauge {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .number {
    min-width: 2.9rem;
  }

  .pips {
    display: flex;
    flex: 1;
    gap: 2px;
  }

  .unbroken {
    gap: 0;
  }

  i {
    flex: 1;
    max-width: 1.6rem;
    height: 0.55rem;
    border-radius: 0.14rem;
    background: #00000070;
    box-shadow: 0 0 0 1px #ffffff14 inset;
    transition: background-color 0.3s;
  }

  .full {
    background: linear-gradient(#ffffff40, #00000030) var(--tint);
  }
</style>
