<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import StoryPage from '../../../play/story/StoryPage.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import Landscape from '../cover/Landscape.svelte';
  import { lookOf } from '../looks';
  import { occasionOf } from '../wording';
  import type { Controller } from './director.svelte';
  import { nameOf } from './players';

  const { controller, onbegin }: { controller: Controller; onbegin: () => void } = $props();

  const { table } = $derived(controller.game);
  const { scenario, rules, lossLimit, mode } = $derived(table);
  const party = $derived(table.cards.filter(({ kind }) => kind === 'champion'));
  const loss = $derived(
    lossLimit === party.length ? 'every champion is' : `${count(lossLimit, 'champion is', 'champions are')}`,
  );
</script>

<StoryPage
  occasion="{table.episode.title} · {occasionOf(table)}"
  title={scenario.name}
  subtitle={scenario.description ?? (scenario.story?.intro ? '' : (table.episode.description ?? ''))}
  enterGoesOn
>
  {#if scenario.story?.intro}<Prose text={scenario.story.intro} />{/if}
  <div class="task">
    <span class="party">
      {#each party as card, place (card.id)}<Medallion {...lookOf(card, place)} />{/each}
    </span>
    <p>
      Bring every champion to a glowing target tile within {count(rules.roundLimit, 'round')}. The game is
      lost when {loss} out.
      {#if mode === 'versus'}<b>{nameOf(controller, 'champions')}</b> leads the champions, and
        <b>{nameOf(controller, 'opponents')}</b> the opponents.{/if}
    </p>
  </div>
  {#snippet backdrop()}<Landscape map={table.map} portalAt={0.7} />{/snippet}
  {#snippet buttons()}<button class="button primary large" onclick={onbegin}>Set out</button>{/snippet}
</StoryPage>

<style>
  .task {
    display: flex;
    align-items: center;
    gap: 0.9rem;
    padding: 0.55rem 0.8rem;
    border-radius: 0.4rem;
    background: #c9ae7450;
    font-size: 0.98rem;
    line-height: 1.2;
  }

  .party {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.15rem;
    max-width: 9.5rem;
    font-size: 2.2rem;
  }

  p {
    min-width: 0;
  }
</style>
