<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { freshSeed } from './seed';

  let { seed = $bindable() }: { seed: string } = $props();
</script>

<div>
  <label
    {@attach tooltip('A number that fixes the luck: the same seed and the same choices give the same game.')}
  >
    <span class="muted">Seed</span>
    <input inputmode="numeric" bind:value={seed} />
  </label>
  <button class="tool" aria-label="Pick another number" onclick={() => (seed = freshSeed())}>
    <Icon name="cycle" />
  </button>
</div>

<style>
  div,
  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  label,
  input {
    flex: 1;
    min-width: 0;
  }

  span {
    flex: none;
    width: 5.2rem;
  }
</style>
