<script lang="ts">
  import type { EpisodeEntry } from '../../../electron/bridge';
  import Icon from '../../ui/Icon.svelte';
  import { openDraft } from '../navigation.svelte';

  const { entry }: { entry: EpisodeEntry } = $props();
</script>

{#if entry.editable}
  {const text = $derived(entry.editable.inPlace ? 'Edit' : 'Edit a copy')}
  <button
    class="button small"
    aria-label="{text}: {entry.editable.title}"
    onclick={() => openDraft({ kind: 'edit', handle: entry.handle })}
  >
    <Icon name="quill" />{text}
  </button>
{/if}
