<!-- @component The studio for one of a player's own rosters, filling its parent. The episode is one of the library's. -->
<script lang="ts">
  import type { Roster } from '../../../engine/core/roster';
  import type { Episode } from '../../../engine/core/ruleset';
  import { Studio } from './studio.svelte';
  import StudioView from './StudioView.svelte';

  const { episode, roster }: { episode: Episode; roster: Roster } = $props();

  async function open(): Promise<Studio> {
    const entry = (await window.portal.listEpisodes()).find(({ playable }) => playable?.id === episode.id);
    if (!entry)
      throw new Error(`“${episode.title}” is no longer in the library, and printing needs its tables.`);
    return Studio.open({ subject: { kind: 'episode', handle: entry.handle }, episode, library: [], roster });
  }
</script>

<div>
  {#await open() then studio}
    <StudioView {studio} />
  {:catch { message }}
    <p role="alert">{message}</p>
  {/await}
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  p {
    place-self: center;
  }
</style>
