<!-- @component An episode's painted cover, filling its parent. It is painted when it comes into view and the page has time. -->
<script lang="ts" module>
  /** One cover at a time, so that a click never waits for more than one. */
  let turn: Promise<void> = arrival;
</script>

<script lang="ts">
  import type { Handle } from '../../../electron/bridge';
  import type { Episode } from '../../../engine/core/ruleset';
  import type { CoverComponent } from '../../games/game-module';
  import { loadCover } from '../../games/registry';
  import { arrival, spareMoment } from '../arrival.svelte';

  const { handle, ruleset }: { handle: Handle; ruleset: string } = $props();

  let isSeen = $state(false);

  // Each listing of the library brings new props, which mostly say the same.
  const [source, game] = $derived([handle, ruleset]);
  const artwork = $derived(isSeen ? load(source, game) : null);

  async function load(
    source: Handle,
    game: string,
  ): Promise<{ Cover: CoverComponent; episode: Episode } | null> {
    await arrival;
    const [Cover, read] = await Promise.all([loadCover(game), window.portal.readEpisode(source)]);
    await (turn = turn.then(spareMoment));
    return read.ok ? { Cover, episode: read.value } : null;
  }

  function watch(frame: HTMLElement): () => void {
    const observer = new IntersectionObserver((changes) => (isSeen ||= changes.at(-1)!.isIntersecting));
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<span class="frame" {@attach watch}>
  {#await artwork then loaded}
    {#if loaded}<span class="frame painted"><loaded.Cover episode={loaded.episode} /></span>{/if}
  {/await}
</span>

<style>
  .frame {
    position: absolute;
    inset: 0;
  }

  .painted {
    animation: appear 0.15s;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
