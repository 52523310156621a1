<script lang="ts">
  import { type Change, changeDetail } from '../../../engine/balance/changes';
  import ChangeRow from './ChangeRow.svelte';

  const { changes }: { changes: Change[] } = $props();
</script>

<section class="panel">
  <h2 class="caption">What changed</h2>
  <ul aria-label="What changed">
    {#each changes as change, index (index)}
      <ChangeRow name={change.name} detail={changeDetail(change)} path={change.path} />
    {/each}
  </ul>
  <p class="muted">Names, stories and pictures are left out, since they do not change the play.</p>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.65rem 0.6rem;
    contain: size;
  }

  h2,
  p {
    margin: 0 0.3rem;
  }

  ul {
    overflow-y: auto;
  }

  p {
    font-size: 0.88rem;
  }
</style>
