<script lang="ts">
  import { GAME_CREDITS } from '../../games/registry';
  import Medallion from '../../ui/Medallion.svelte';
</script>

{#each GAME_CREDITS as { name, credit, emblem } (name)}
  <div class="game">
    <span class="emblem"><Medallion {emblem} colour="#6e2a1c" /></span>
    <div>
      <h3>{name}</h3>
      <p>{credit}</p>
    </div>
  </div>
{/each}
<p class="independence">
  <b>Portal Tales is an independent work.</b> It is not affiliated with or endorsed by these designers or their
  publishers. Its episodes, maps and rules text are our own.
</p>
<p class="small">
  Emblems are from game-icons.net, by Lorc, Delapouite and the site’s other contributors, under CC BY 3.0. The
  Alegreya typefaces are by the Alegreya Project Authors, under the SIL Open Font License.
</p>

<style>
  .game {
    display: flex;
    align-items: center;
    gap: 0.9rem;
  }

  .emblem {
    display: flex;
    font-size: 3rem;
  }

  .independence {
    padding-top: 0.7rem;
    border-top: 1px solid #b39b6a;
  }

  .small {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
