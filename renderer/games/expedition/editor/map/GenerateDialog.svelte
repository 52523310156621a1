<!-- @component Makes a playable map from a seed, a size and a few sliders. -->
<script lang="ts">
  import { capitalised, count } from '../../../../../engine/core/words';
  import { freeId } from '../../../../../engine/editing/things';
  import { settleRules } from '../../../../../engine/expedition/content/rules';
  import { generateMap, leastSupply } from '../../../../../engine/expedition/editing/generator/generate';
  import { SIDES, USUAL_RECIPE } from '../../../../../engine/expedition/editing/generator/recipe';
  import { isTile, perilOf } from '../../../../../engine/expedition/map/board';
  import type { ExpeditionEpisode, Theme } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import GridFields from '../../../../editor/maps/GridFields.svelte';
  import GeneratorFrame, { anySeed } from '../../../../editor/maps/GeneratorFrame.svelte';
  import RangeSlider from '../../../../ui/RangeSlider.svelte';
  import { CHART_THEMES } from '../../art/themes';
  import MapPreview from '../../setup/MapPreview.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const NAMES: Record<Theme, string> = {
    forest: 'The Forest Road',
    marsh: 'The Causeway',
    mountains: 'The High Pass',
    coast: 'The Shore Path',
    desert: 'The Salt Trail',
    snow: 'The Winter Way',
  };
  /** About what a party that keeps together covers. */
  const STEPS_A_ROUND = 2.5;

  const editor = useEditor<ExpeditionEpisode>();
  const remembered = editor.remember('generator', () => ({
    recipe: { ...USUAL_RECIPE },
    theme: 'forest' as Theme,
  }));

  const recipe = $state({ ...remembered.recipe, seed: anySeed() });
  let theme = $state(remembered.theme);

  const { fields, steps } = $derived(generateMap({ ...recipe }, leastSupply(editor.episode)));
  const name = $derived(NAMES[theme]);
  const map = $derived({
    id: freeId(editor.authoring, editor.episode, 'maps', name),
    name,
    theme,
    ...fields,
  });
  const { roundLimit } = $derived(settleRules(editor.episode.rules));
  const symbols = $derived([...fields.rows.join('')]);

  $effect(() => void Object.assign(remembered, { recipe: { ...recipe }, theme }));
</script>

<GeneratorFrame
  bind:seed={recipe.seed}
  {name}
  fields={{ theme, ...fields }}
  lost={['art', 'walls', 'links', 'tokens', 'labels']}
  {onclose}
>
  {#snippet preview()}<MapPreview {map} owner={editor.episode.id} />{/snippet}

  <h3 class="caption">Land</h3>
  <GridFields
    grid={{ kind: recipe.grid, width: recipe.width, height: recipe.height }}
    least={SIDES.least}
    onchange={({ kind, width, height }) => Object.assign(recipe, { grid: kind, width, height })}
  />
  <label class="row">
    Theme
    <select bind:value={theme}>
      {#each Object.keys(CHART_THEMES) as each (each)}<option value={each}>{capitalised(each)}</option>{/each}
    </select>
  </label>
  <h3 class="caption">Roads</h3>
  <RangeSlider label="Winding" bind:value={recipe.winding} />
  <RangeSlider label="Forks and loops" bind:value={recipe.loops} />
  <RangeSlider label="Perilous shortcuts" bind:value={recipe.perils} />
  <RangeSlider label="Starting tokens" bind:value={recipe.tokens} />

  {#snippet summary()}
    {count(symbols.filter(isTile).length, 'tile')} and {count(
      symbols.filter(perilOf).length,
      'perilous shortcut',
    )}. The shortest walk is {count(steps, 'step')}.
    {#if steps > roundLimit * STEPS_A_ROUND}
      <span class="caution">
        That is far for {count(roundLimit, 'round')}: raise the round limit in Rules.
      </span>
    {/if}
  {/snippet}
</GeneratorFrame>

<style>
  .caution {
    color: var(--gold);
  }
</style>
