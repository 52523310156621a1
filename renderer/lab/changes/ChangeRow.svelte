<!-- @component One change, made or proposed. If it has a place in the episode, it is a button that goes there. -->
<script lang="ts">
  import { useEditor } from '../../editor/context';

  const { name, detail, path }: { name: string; detail: string; path: string | null } = $props();

  const { place } = useEditor();
</script>

<li>
  <button disabled={path === null} onclick={() => place.goTo(path!)}>
    <span>{name}</span>
    <b>{detail}</b>
    <span class="arrow" aria-hidden="true">›</span>
  </button>
</li>

<style>
  li:not(:first-child) {
    border-top: 1px solid #4d3c2b70;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: baseline;
    gap: 0.6rem;
    width: 100%;
    padding: 0.3rem;
    border-radius: 0.3rem;
    outline-offset: -2px;
  }

  button:enabled:hover {
    background: #ffffff0c;
  }

  b {
    color: var(--brass-bright);
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 500;
  }

  .arrow {
    color: var(--brass);
  }

  :disabled .arrow {
    visibility: hidden;
  }
</style>
