<script lang="ts">
  import { currentNotices, dismiss } from './notices.svelte';
</script>

<div class="notices" role="status">
  {#each currentNotices() as notice (notice)}
    <div class="notice panel {notice.tone}">
      <p>{notice.text}</p>
      <button class="tool" aria-label="Dismiss" onclick={() => dismiss(notice)}>✕</button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    top: 3.2rem;
    left: 50%;
    z-index: 50;
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    width: max-content;
    translate: -50%;
    /* A remark takes no click that is meant for a control under it. */
    pointer-events: none;
  }

  .notice {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    max-width: min(40rem, 100vw - 2rem);
    padding: 0.3rem 0.3rem 0.3rem 0.9rem;
    border-color: var(--brass);
    box-shadow: var(--floating);
    animation: appear 0.18s;
  }

  button {
    pointer-events: auto;
  }

  .error {
    pointer-events: auto;
    border-color: var(--bad);
    background: #471d17;
    user-select: text;
  }

  p {
    min-width: 0;
  }
</style>
