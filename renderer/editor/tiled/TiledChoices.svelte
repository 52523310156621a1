<script lang="ts">
  import { count } from '../../../engine/core/words';
  import {
    type Choices,
    NO_CHOICES,
    planImport,
    rolesFor,
    usualRole,
  } from '../../../engine/import/tiled/plan';
  import type { Mark, TiledLayer, TiledMap } from '../../../engine/import/tiled/tiled-map';
  import { useEditor } from '../context';
  import PreviewDialog from '../parts/PreviewDialog.svelte';
  import ChoiceRow from './ChoiceRow.svelte';
  import PlanPreview from './PlanPreview.svelte';
  import TileThumbnail from './TileThumbnail.svelte';

  interface Props {
    label: string;
    map: TiledMap;
    warnings: string[];
    onclose: () => void;
  }

  const { label, map, warnings, onclose }: Props = $props();

  const PAGE = 60;

  const editor = useEditor();
  const game = editor.authoring.mapImport!;

  const choices: Choices = $state(structuredClone(NO_CHOICES));
  let pointed: Mark[] = $state.raw([]);
  let kindsShown = $state(PAGE);

  const { value: plan, problems } = $derived(planImport(map, game, $state.snapshot(choices)));
  const notes = $derived([...warnings, ...(plan?.leftOut ?? [])]);
  const uses = $derived(
    Map.groupBy(
      map.layers.flatMap((layer) => layer.marks.map((mark) => ({ layer, mark }))),
      ({ mark }) => mark.kind,
    ),
  );
  /** Classes first, and then the tiles that are used most. */
  const kinds = $derived(
    [...uses]
      .map(([index, used]) => {
        const marks = used.map(({ mark }) => mark);
        return {
          index,
          kind: map.kinds[index],
          marks,
          layers: used.map(({ layer }) => layer),
          amount: amountOf(marks),
        };
      })
      .sort((a, b) => Math.sign(b.kind.names.length) - Math.sign(a.kind.names.length) || b.amount - a.amount),
  );

  const classless = $derived(kinds.filter(({ kind }) => kind.form === 'tile' && kind.names.length === 0));

  function amountOf(marks: Mark[]): number {
    return map.kinds[marks[0].kind].form === 'tile'
      ? marks.reduce((sum, { spots }) => sum + spots.length, 0)
      : marks.length;
  }

  function usualLabel(marks: Mark[], layers: TiledLayer[]): string {
    const labels = new Set(
      marks.map(({ kind }, index) => usualRole(game, map.kinds[kind], layers[index], choices)?.label),
    );
    return labels.size > 1 ? 'As its layers say' : ([...labels][0] ?? 'Leave out');
  }

  function add(): void {
    editor.things.add(game.list, { ...plan!.fields, name: plan!.name });
    onclose();
  }
</script>

<PreviewDialog {label} sideWidth={25} {onclose}>
  {#snippet preview()}
    <div class="result">
      {#if plan}<PlanPreview {plan} {pointed} />{:else}<p role="alert">{problems[0].message}</p>{/if}
      {#if notes.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ul class="notes" aria-label="Notes on the import" tabindex="0">
          {#each notes as note, index (index)}<li>{note}</li>{/each}
        </ul>
      {/if}
    </div>
  {/snippet}

  {#if map.corners.length > 0}
    <label class="check"><input type="checkbox" bind:checked={choices.trims} />Trim the empty edges</label>
  {/if}
  <h3 class="caption">Layers</h3>
  <ul>
    {#each [...map.layers.entries()].reverse() as [index, { name, marks, isHidden }] (index)}
      {const forms = $derived(new Set(marks.map(({ kind }) => map.kinds[kind].form)))}
      <ChoiceRow
        {name}
        label="The layer {name} becomes"
        detail="{count(amountOf(marks), forms.has('tile') ? 'tile' : 'object')}{isHidden
          ? ', hidden in Tiled'
          : ''}"
        usual="As chosen below"
        roles={game.roles.filter((role) => [...forms].some((form) => rolesFor(game, form).includes(role)))}
        bind:value={choices.layers[index]}
        onpoint={(isOn) => (pointed = isOn ? marks : [])}
      />
    {/each}
  </ul>
  <h3 class="caption">Classes, tiles and objects</h3>
  <ul>
    {#if classless.length > 1}
      <ChoiceRow
        name="All tiles without a class"
        label="Tiles without a class become"
        detail="Unless chosen below"
        usual={game.roles.find(({ id }) => id === game.usual.tile)?.label ?? 'Leave out'}
        roles={rolesFor(game, 'tile')}
        bind:value={choices.otherTiles}
        onpoint={(isOn) => (pointed = isOn ? classless.flatMap(({ marks }) => marks) : [])}
      />
    {/if}
    {#each kinds.slice(0, kindsShown) as { index, kind, marks, layers, amount } (index)}
      <ChoiceRow
        name={kind.label}
        label="{kind.label} ({kind.form}) becomes"
        detail={count(amount, kind.form)}
        usual={usualLabel(marks, layers)}
        roles={rolesFor(game, kind.form)}
        bind:value={choices.kinds[index]}
        onpoint={(isOn) => (pointed = isOn ? marks : [])}
      >
        <TileThumbnail {kind} pictures={map.pictures} />
      </ChoiceRow>
    {/each}
  </ul>
  {#if kinds.length > kindsShown}
    <button class="button small" onclick={() => (kindsShown += PAGE * 4)}>
      Show more ({kinds.length - kindsShown} left)
    </button>
  {/if}

  {#snippet summary()}
    {#if plan}
      <ul class="tally">
        <li>{plan.frame.grid.width}×{plan.frame.grid.height} {map.grid === 'hex' ? 'hexes' : 'squares'}</li>
        {#each plan.tally as { role, cells } (role.id)}
          <li><span style:background={role.colour}></span>{role.label}: {cells}</li>
        {/each}
      </ul>
    {/if}
  {/snippet}
  {#snippet actions()}
    <button class="button primary" data-first-focus disabled={!plan} onclick={add}>Add the map</button>
  {/snippet}
</PreviewDialog>

<style>
  .result {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  [role='alert'] {
    place-self: center;
    max-width: 30rem;
    color: var(--bad);
    text-align: center;
  }

  .notes {
    max-height: 7rem;
    padding: 0.45rem 0.8rem 0.45rem 1.7rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
    color: var(--gold);
    font-size: 0.92rem;
    list-style: disc;
  }

  .tally {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    font-size: 0.92rem;
  }

  .tally span {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.35em;
    border-radius: 0.15em;
    box-shadow: 0 0 0 1px #ffffff50;
  }
</style>
