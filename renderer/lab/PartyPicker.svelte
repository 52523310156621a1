<!-- @component Lets the bots try another party than the scenario's, without changing the episode. -->
<script lang="ts">
  import type { Party } from './party.svelte';

  const { party }: { party: Party } = $props();
  const id = $props.id();
</script>

{#if party.muster && party.muster.candidates.length > 1}
  <div role="group" aria-labelledby={id}>
    <h2 class="caption" {id}>The party</h2>
    {#each party.muster.candidates as candidate, index (index)}
      <label class="check">
        <input
          type="checkbox"
          checked={party.members.includes(candidate.id)}
          disabled={!party.canToggle(candidate.id)}
          onchange={() => party.toggle(candidate.id)}
        />
        <span class="one-line">{candidate.name}</span>
      </label>
    {/each}
    {#if !party.isUsual}
      <button class="button small" onclick={() => party.reset()}>Use the scenario’s party</button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
  }

  .caption {
    margin: 0.2rem 0 0.35rem;
  }

  .button {
    margin-top: 0.3rem;
  }
</style>
