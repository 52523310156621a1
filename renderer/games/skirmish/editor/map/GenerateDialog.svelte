<!-- @component Digs a playable dungeon from a seed, an objective and a few sliders. -->
<script lang="ts">
  import type { Objective, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { DEPLOYMENTS, settleRules } from '../../../../../engine/skirmish/content/rules';
  import { sizeText, spacesText } from '../../../../../engine/skirmish/editing/map/survey';
  import { buildBoard } from '../../../../../engine/skirmish/map/board';
  import { generateMap } from '../../../../../engine/skirmish/map/generator/generate';
  import {
    roomsFor,
    settleRecipe,
    SQUARES,
    usualRecipe,
  } from '../../../../../engine/skirmish/map/generator/recipe';
  import { OBJECTIVE_NAMES } from '../../../../../engine/skirmish/text/names';
  import { useEditor } from '../../../../editor/context';
  import GeneratorFrame, { anySeed } from '../../../../editor/maps/GeneratorFrame.svelte';
  import RangeSlider from '../../../../ui/RangeSlider.svelte';
  import MapPicture from '../../art/MapPicture.svelte';
  import { type Theme, THEME_NAMES } from '../../looks';

  const { onclose }: { onclose: () => void } = $props();

  const NAMES: Record<Theme, string> = {
    keep: 'The Guardrooms',
    crypt: 'The Vaults',
    mine: 'The Diggings',
    sewer: 'The Drains',
    meadow: 'The Hedge Maze',
    snow: 'The Frozen Ruin',
  };
  const LOST = ['art', 'open', 'levels', 'strongholds', 'treasures', 'nodes', 'zones', 'labels'];

  const editor = useEditor<SkirmishEpisode>();
  const remembered = editor.remember('generator', () => {
    const { pointLimit, objective } = settleRules(editor.episode.rules);
    return { recipe: usualRecipe(pointLimit, DEPLOYMENTS[objective]), theme: 'keep' as Theme };
  });

  const wanted = $state({ ...remembered.recipe, seed: anySeed() });
  let theme = $state(remembered.theme);

  const recipe = $derived(settleRecipe(wanted));
  const dug = $derived(generateMap(recipe));
  const map = $derived({ id: 'generated', name: NAMES[theme], theme, ...dug });
  const board = $derived(buildBoard(map));
  const { least, most } = $derived(roomsFor(recipe.squares));

  $effect(() => void Object.assign(remembered, { recipe, theme }));
</script>

<GeneratorFrame bind:seed={wanted.seed} name={map.name} fields={{ theme, ...dug }} lost={LOST} {onclose}>
  {#snippet preview()}<MapPicture {map} rules={{}} />{/snippet}

  <h3 class="caption">Dungeon</h3>
  <label class="row">
    Laid out for
    <select bind:value={wanted.deployment}>
      {#each Object.keys(DEPLOYMENTS) as Objective[] as objective (objective)}
        <option value={DEPLOYMENTS[objective]}>{OBJECTIVE_NAMES[objective]}</option>
      {/each}
    </select>
  </label>
  <label class="row">
    Theme
    <select bind:value={theme}>
      {#each Object.entries(THEME_NAMES) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
  <RangeSlider
    label="Squares"
    min={SQUARES.least}
    max={SQUARES.most}
    step={12}
    reading={String(recipe.squares)}
    bind:value={wanted.squares}
  />
  <RangeSlider
    label="Rooms"
    min={least}
    max={most}
    step={1}
    reading={String(recipe.rooms)}
    bind:value={() => recipe.rooms, (rooms) => (wanted.rooms = rooms)}
  />
  <RangeSlider label="Terrain" bind:value={wanted.terrain} />

  {#snippet summary()}{spacesText(board)}. {sizeText(board)}{/snippet}
</GeneratorFrame>
