<script lang="ts">
  import ChoiceCard from '../../../play/setup/ChoiceCard.svelte';
  import DifficultyMark from '../../../shell/difficulty/DifficultyMark.svelte';
  import { ownerOfMap } from '../art/terrain-of';
  import type { Draft } from './draft.svelte';
  import MapPreview from './MapPreview.svelte';

  const { draft }: { draft: Draft } = $props();
  const id = $props.id();

  const map = $derived(draft.map);
</script>

<h2 class="caption">{draft.isCampaign ? 'Chapters' : 'Scenario'}</h2>
<div class="scenarios" role="radiogroup" aria-label="Scenario">
  {#each draft.scenarios as scenario, index (scenario.id)}
    <ChoiceCard
      group="scenario"
      name={scenario.name}
      describedBy="{id}-{index}"
      checked={scenario === draft.scenario}
      disabled={draft.isCampaign}
      note={scenario.description ?? (draft.scenarios.length === 1 ? draft.episode.description : undefined)}
      onchoose={() => draft.chooseScenario(index)}
    >
      {#snippet badge()}{index + 1}{/snippet}
      <DifficultyMark id="{id}-{index}" scenario={scenario.id} library={() => draft.library} />
    </ChoiceCard>
  {/each}
</div>
<div class="preview"><MapPreview {map} owner={ownerOfMap(draft.mapReference, draft.episode.id)} /></div>
<label class="map">
  <span class="muted">Played on</span>
  <select
    aria-label="Map"
    value={draft.mapReference}
    disabled={draft.isCampaign}
    onchange={({ currentTarget }) => draft.chooseMap(currentTarget.value)}
  >
    {#each draft.library as episode (episode.id)}
      <optgroup label={episode.title}>
        {#each episode.maps as { id, name } (id)}<option value={draft.referenceTo(episode, id)}>
            {name}
          </option>{/each}
      </optgroup>
    {/each}
  </select>
</label>

<style>
  .scenarios {
    display: grid;
    flex: none;
    gap: 0.35rem;
    max-height: 48%;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
  }

  .preview {
    flex: 1;
    min-height: 0;
  }

  .map {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  select {
    flex: 1;
  }
</style>
