<!-- @component Makes a playable map from a seed, a size and a few sliders. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { MAX_SEED } from '../../../../../engine/core/random';
  import { capitalised, count } from '../../../../../engine/core/words';
  import { freeId, nameOf } from '../../../../../engine/editing/things';
  import { settleRules } from '../../../../../engine/expedition/content/rules';
  import { generateMap, leastSupply } from '../../../../../engine/expedition/editing/generator/generate';
  import { SIDES, USUAL_RECIPE } from '../../../../../engine/expedition/editing/generator/recipe';
  import { isTile, perilOf } from '../../../../../engine/expedition/map/board';
  import type { ExpeditionEpisode, MapContent, Theme } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import GridFields from '../../../../editor/GridFields.svelte';
  import PreviewDialog from '../../../../editor/PreviewDialog.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import RangeSlider from '../../../../ui/RangeSlider.svelte';
  import { CHART_THEMES } from '../../chart/themes';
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
  /** Short enough to note down. Any seed can be typed. */
  const anySeed = (): number => Math.floor(Math.random() * 100_000);

  const editor = useEditor<ExpeditionEpisode>();
  const remembered = editor.remember('generator', () => ({
    recipe: { ...USUAL_RECIPE },
    theme: 'forest' as Theme,
  }));

  const recipe = $state({ ...remembered.recipe, seed: anySeed() });
  let theme = $state(remembered.theme);

  const index = $derived(editor.place.indexIn('maps'));
  const open: MapContent | undefined = $derived(editor.episode.maps[index]);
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

  function typeSeed({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    if (input.validity.valid) recipe.seed = input.valueAsNumber;
  }

  function add(): void {
    editor.things.add('maps', { name, theme, ...fields });
    onclose();
  }

  function replace(): void {
    const change = ({ maps }: ExpeditionEpisode): void => {
      for (const field of ['art', 'walls', 'links', 'tokens', 'labels'] as const) delete maps[index][field];
      Object.assign(maps[index], { theme, ...fields });
    };
    editor.edit('generating the map', change, { place: pointer('', 'maps', index) });
    onclose();
  }
</script>

<PreviewDialog label="Generate a map" {onclose}>
  {#snippet preview()}<MapPreview {map} owner={editor.episode.id} />{/snippet}

  <button class="button" data-first-focus onclick={() => (recipe.seed = anySeed())}>
    <Icon name="rolling-dices" /> Roll another
  </button>
  <label class="row">
    Seed
    <input
      type="number"
      min="0"
      max={MAX_SEED}
      required
      value={recipe.seed}
      oninput={typeSeed}
      onblur={({ currentTarget }) => (currentTarget.value = String(recipe.seed))}
    />
  </label>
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
  {#snippet actions()}
    {#if open}
      <button class="button replace" onclick={replace}>
        <span class="one-line">Replace “{nameOf(open)}”</span>
      </button>
    {/if}
    <button class="button primary" onclick={add}>Add as a new map</button>
  {/snippet}
</PreviewDialog>

<style>
  .row {
    display: grid;
    grid-template-columns: 1fr 9rem;
    align-items: center;
  }

  .caution {
    color: var(--gold);
  }

  .replace {
    max-width: 18rem;
  }
</style>
