<!-- @component All that can be done with an episode of the library, apart from playing it. -->
<script lang="ts">
  import type { EpisodeEntry } from '../../../electron/bridge';
  import { rostersOf } from '../../games/registry';
  import Dots from '../../ui/Dots.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { openDraft, openPrinting, openRosters } from '../navigation.svelte';
  import { removeEpisode, shareEpisode, titleOf } from './keeping';

  const { entry, onchange }: { entry: EpisodeEntry; onchange: () => void } = $props();

  const { playable, editable, handle, origin } = $derived(entry);
  const title = $derived(titleOf(entry));
  const rosters = $derived(playable && rostersOf(playable.ruleset));

  function more(): MenuItem[] {
    const sharing = {
      label: 'Share…',
      emblem: 'present',
      detail: 'As one file, to send to a friend.',
      run: () => shareEpisode(entry),
    };
    const removing = {
      label: origin === 'library' ? 'Remove…' : 'Remove',
      emblem: 'trash-can',
      detail: 'From the library. Its files are kept.',
      run: () => removeEpisode(entry).then(onchange),
    };
    return editable?.inPlace ? [sharing, removing] : [removing];
  }
</script>

<div class="row-of-buttons">
  {#if rosters}
    <button
      class="button small"
      aria-label="{rosters.name}: {title}"
      onclick={() => openRosters(entry)}
      {@attach tooltip(rosters.name)}
    >
      <Icon name={rosters.emblem} /><span class="spare">{rosters.name}</span>
    </button>
  {/if}
  {#if playable}
    <button class="button small" aria-label="Print {title}" onclick={() => openPrinting(entry)}>
      <Icon name="scissors" />Print
    </button>
  {/if}
  {#if editable}
    {const text = $derived(editable.inPlace ? 'Edit' : 'Edit a copy')}
    <button
      class="button small"
      aria-label="{text}: {title}"
      onclick={() => openDraft({ kind: 'edit', handle })}
    >
      <Icon name="quill" />{text}
    </button>
  {/if}
  {#if origin !== 'bundled'}
    <Menu label="Share or remove “{title}”" class="button small" items={more}><Dots /></Menu>
  {/if}
</div>

<style>
  .row-of-buttons {
    display: flex;
    flex: none;
    gap: 0.3rem;
    font-size: 0.9rem;
  }

  /* A second row of buttons would hide the cover. */
  @container tile (width < 24rem) {
    .spare {
      display: none;
    }
  }
</style>
