<script lang="ts">
  import type { Aiming } from './aiming.svelte';
  import ChampionPanel from './ChampionPanel.svelte';
  import type { Director } from './director.svelte';

  const {
    director,
    aiming,
    oninspect,
  }: { director: Director; aiming: Aiming; oninspect: (unit: string) => void } = $props();

  const { table, view } = $derived(director);
</script>

<h2 class="caption">The party</h2>
<ul aria-label="The party">
  {#each view.champions as champion (champion.id)}
    <ChampionPanel
      {table}
      {champion}
      active={view.active === champion.id}
      onchoose={aiming.canChoose(champion.id) ? () => aiming.chooseUnit(champion.id) : undefined}
      onconsider={(on) => aiming.consider(on ? champion.id : null)}
      oninspect={() => oninspect(champion.id)}
    />
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.45rem;
    min-height: 0;
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }
</style>
