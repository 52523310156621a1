<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { useEditor } from '../context';

  const { file } = useEditor();
</script>

{#if file.conflict}
  <div class="conflict" role="alert">
    <Icon name="hazard-sign" />
    <p>{file.conflict.text}</p>
    {#if file.conflict.canReload}<button class="button small" onclick={() => file.reload()}>
        Load that version
      </button>{/if}
    <button class="button small" onclick={() => (file.conflict = null)}>Keep mine</button>
  </div>
{/if}

<style>
  .conflict {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.3rem 0.8rem;
    border-bottom: 1px solid #8a6422;
    background: #4a3510;
  }

  p {
    flex: 1;
    min-width: 0;
  }
</style>
