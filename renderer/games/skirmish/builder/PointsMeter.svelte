<script lang="ts">
  const { points, limit }: { points: number; limit: number } = $props();

  const left = $derived(limit - points);
</script>

<div class={['meter', { over: left < 0 }]} role="status" aria-label="Points">
  <p>
    <span><b>{points}</b> of {limit} points</span>
    <span class="left">{left < 0 ? `${-left} over` : `${left} left`}</span>
  </p>
  <div class="track"><div style:width="{Math.min(100, (100 * points) / limit)}%"></div></div>
</div>

<style>
  .meter {
    --tone: var(--brass);

    display: grid;
    gap: 0.2rem;
  }

  .over {
    --tone: var(--bad);
  }

  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.8rem;
  }

  b {
    color: var(--tone);
    font-size: 1.5rem;
    line-height: 1;
  }

  .left {
    color: var(--tone);
  }

  .track {
    height: 0.4rem;
    overflow: hidden;
    border-radius: 0.2rem;
    background: #00000070;
  }

  .track div {
    height: 100%;
    background: var(--tone);
    transition: width 0.2s;
  }
</style>
