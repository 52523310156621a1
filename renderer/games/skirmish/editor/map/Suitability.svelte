<!-- @component Which objectives the open map can be played for, ticked off as it is drawn. A fault leads to its square. -->
<script lang="ts">
  import type { MapContent, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { sizeErrors } from '../../../../../engine/skirmish/checks/signs';
  import { settleRules } from '../../../../../engine/skirmish/content/rules';
  import { sizeText, verdictsOn } from '../../../../../engine/skirmish/editing/map/survey';
  import { buildBoard } from '../../../../../engine/skirmish/map/board';
  import { OBJECTIVE_NAMES } from '../../../../../engine/skirmish/text/names';
  import ProblemMark from '../../../../editor/parts/ProblemMark.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import { OBJECTIVE_EMBLEMS } from '../../looks';
  import type { Studio } from './studio.svelte';

  const { studio }: { studio: Studio } = $props();

  const last: { judged?: MapContent } = {};

  const { editor } = $derived(studio);
  // It keeps pace with the checks, which wait for a pause in the painting.
  const checked = $derived((editor.problems.checked ?? editor.episode) as SkirmishEpisode);
  const latest = $derived(checked.maps.find(({ id }) => id === studio.map.id) ?? studio.map);
  // A pause in the middle of a stroke is no time to judge a large map.
  const map = $derived((last.judged = studio.easel.stroke ? (last.judged ?? latest) : latest));
  const rules = $derived(checked.rules);
  const verdicts = $derived(verdictsOn(map, settleRules(rules)));
</script>

<section aria-label="Objectives that it suits">
  <h3 class="caption">Can be played for</h3>
  {#each verdicts ?? [] as { objective, fault } (objective)}
    <div role="group" aria-label={OBJECTIVE_NAMES[objective]}>
      <Icon name={OBJECTIVE_EMBLEMS[objective]} />
      <span>{OBJECTIVE_NAMES[objective]}</span>
      {#if !fault}
        <span class="good" role="img" aria-label="Ready">✓</span>
      {:else if fault.severity === 'error'}
        <span class="muted" role="img" aria-label="Not yet">✕</span>
      {:else}
        <ProblemMark problems={[fault]} />
      {/if}
      {#if fault?.cell}
        <button class="why muted" onclick={() => editor.place.goTo(studio.path, fault.cell)}>
          {fault.message}
        </button>
      {:else if fault}
        <small class="why muted">{fault.message}</small>
      {/if}
    </div>
  {:else}
    <small class="muted">Nothing, until its errors are mended.</small>
  {/each}
  {#if sizeErrors(map, '').length === 0}<small class="size muted">{sizeText(buildBoard(map))}</small>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.2rem;
  }

  div {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 0.4rem;
  }

  .why {
    grid-column: 2 / -1;
    text-align: left;
  }

  small,
  .why {
    font-size: 0.84rem;
    line-height: 1.15;
  }

  button:hover {
    text-decoration: underline;
  }

  .good {
    color: var(--good);
  }

  .size {
    margin-top: 0.3rem;
  }
</style>
