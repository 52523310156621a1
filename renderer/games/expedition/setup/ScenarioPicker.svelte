<script lang="ts">
  import DifficultyMark from '../../../shell/difficulty/DifficultyMark.svelte';
  import { ownerOfMap } from '../chart/terrain-of';
  import type { Draft } from './draft.svelte';
  import MapPreview from './MapPreview.svelte';

  const { draft }: { draft: Draft } = $props();
  const id = $props.id();

  const map = $derived(draft.map);
</script>

<h2 class="caption">{draft.isCampaign ? 'Chapters' : 'Scenario'}</h2>
<div class="scenarios" role="radiogroup" aria-label="Scenario">
  {#each draft.scenarios as scenario, index (scenario.id)}
    <label class="panel">
      <input
        type="radio"
        name="scenario"
        aria-label={scenario.name}
        aria-describedby="{id}-{index}"
        checked={scenario === draft.scenario}
        disabled={draft.isCampaign}
        onchange={() => draft.chooseScenario(index)}
      />
      <span class="number">{index + 1}</span>
      <span class="words">
        <span class="heading">
          <strong>{scenario.name}</strong>
          <DifficultyMark id="{id}-{index}" scenario={scenario.id} library={() => draft.library} />
        </span>
        {#if scenario.description}<span class="muted">{scenario.description}</span>{/if}
      </span>
    </label>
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

  .panel {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.4rem 0.7rem;
  }

  .panel:has(:enabled):hover {
    border-color: #8a6f44;
  }

  .panel.panel:has(:checked) {
    border-color: var(--brass);
    background: linear-gradient(#493621, #35271a);
  }

  .panel:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
  }

  input:enabled {
    cursor: pointer;
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border: 1px solid #8a6f44;
    border-radius: 50%;
    color: var(--brass);
    font-weight: 700;
  }

  :checked + .number {
    background: var(--brass);
    color: var(--ink);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.9rem;
    line-height: 1.12;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }

  strong {
    min-width: 0;
    font: 700 1.08rem/1.2 var(--display);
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
