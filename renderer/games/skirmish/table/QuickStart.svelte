<script lang="ts">
  import type { SkirmishEpisode } from '../../../../engine/generated/skirmish';
  import { scenariosOf } from '../../../../engine/skirmish/content/tables';
  import type { SetUpProps } from '../../game-module';

  const { episode, onstart }: SetUpProps<SkirmishEpisode> = $props();
</script>

{#each scenariosOf(episode) as { id, name } (id)}
  <button
    class="button"
    onclick={() =>
      onstart({ episode: episode.id, scenario: id, mode: 'battle', seed: 1 }, { bots: { blue: 'quick' } })}
  >
    {name}
  </button>
{/each}
