<!-- @component Every battlegroup at hand: to look through, build, copy, share and delete, and to choose for a side. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Problem } from '../../../../engine/core/problems';
  import { count } from '../../../../engine/core/words';
  import { drawBattlegroup } from '../../../../engine/skirmish/building/drawing';
  import { battlegroupProblems, type Limits } from '../../../../engine/skirmish/content/legality';
  import { openFile } from '../../../shell/navigation.svelte';
  import { notify } from '../../../shell/messages/notices.svelte';
  import { confirmLoss } from '../../../shell/messages/questions.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { type Armoury, drawnHolding, type Holding } from './armoury.svelte';
  import { limitsFor } from './bench.svelte';
  import BuildingPage from './BuildingPage.svelte';
  import GroupList from './GroupList.svelte';
  import GroupOverview from './GroupOverview.svelte';
  import LimitField from './LimitField.svelte';
  import { freshLuck } from './luck';
  import Page from './Page.svelte';
  import PrintingPage from './PrintingPage.svelte';

  interface Props {
    armoury: Armoury;
    /** Of the game that is being set up. */
    limits: Limits;
    /** The one to show first. */
    first?: Holding;
    /** The name of the side that is choosing, if one is. */
    seat?: string;
    onchoose: (holding: Holding) => void;
    /** The name of the screen that `onback` leads to. */
    back: string;
    onback: () => void;
  }

  const { armoury, limits, first, seat, onchoose, back, onback }: Props = $props();

  let key = $state(untrack(() => first?.key));
  /** Built by lot, and not kept yet. */
  let drawn = $state.raw(untrack(() => (first?.origin === 'drawn' ? first : undefined)));
  let pointLimit = $state(untrack(() => (seat ? limits : limitsFor(armoury.episode, {})).pointLimit));
  let isBuilding = $state(false);
  let printed: Holding | undefined = $state.raw();

  const { episode } = $derived(armoury);
  const shown: Holding | undefined = $derived(
    (drawn?.key === key ? drawn : armoury.find(key)) ?? armoury.own[0] ?? armoury.ready[0],
  );
  const limitsOf = ({ group }: Holding): Limits => (seat ? limits : limitsFor(episode, group));
  const problemsOf = (holding: Holding, judgedBy = limitsOf(holding)): Problem[] =>
    battlegroupProblems(episode, judgedBy, holding.group, '');

  /** Goes to one that was opened from a file. */
  export function show(holding: Holding): void {
    [key, isBuilding, printed] = [holding.key, false, undefined];
  }

  async function keep(
    { group, origin }: Pick<Holding, 'group' | 'origin'>,
    andBuild: boolean,
  ): Promise<void> {
    key = await armoury.add(group);
    if (origin === 'drawn') drawn = undefined;
    isBuilding = andBuild;
  }

  function start(): Promise<void> {
    const group = { id: 'battlegroup', name: 'My battlegroup', pointLimit, values: [], characters: [] };
    return keep({ group, origin: 'own' }, true);
  }

  function draw(): void {
    const group = drawBattlegroup(
      episode,
      seat ? { ...limits, pointLimit } : limitsFor(episode, { pointLimit }),
      pointLimit,
      freshLuck(),
    );
    if (!group) return notify(`No character can be built for ${count(pointLimit, 'point')}.`);
    drawn = drawnHolding(group);
    key = drawn.key;
  }

  /** A copy is built for the limit that it is judged by here. */
  function build(holding: Holding): void {
    if (holding.handle) [key, isBuilding] = [holding.key, true];
    else
      void keep({ ...holding, group: { ...holding.group, pointLimit: limitsOf(holding).pointLimit } }, true);
  }

  async function remove({ handle, group }: Holding): Promise<void> {
    const warning = 'It cannot be brought back. Games that were begun with it keep their own copy.';
    if (await confirmLoss(`Delete “${group.name}”?`, warning, 'Delete')) await armoury.shelf.remove(handle!);
  }
</script>

{#if printed}
  <PrintingPage {armoury} group={printed.group} onback={() => (printed = undefined)} />
{:else if isBuilding && shown?.handle}
  <BuildingPage {armoury} holding={shown} ondone={() => (isBuilding = false)} />
{:else}
  <Page
    title={seat ? `A battlegroup for ${seat}, of up to ${limits.pointLimit} points` : 'Battlegroups'}
    {back}
    {onback}
  >
    {#snippet tools()}
      <FileButton
        class="tool"
        label="Open a battlegroup file"
        accept={['.ptroster']}
        onpick={async (file) => openFile(await window.portal.openDropped(file))}
      >
        <Icon name="open-folder" />Open a file
      </FileButton>
    {/snippet}
    <div class="columns" data-panels>
      <div class="left">
        <div class="making">
          <button class="button" onclick={start}><Icon name="anvil" />Build my own</button>
          <button class="button" onclick={draw}>
            <Icon name="perspective-dice-six-faces-random" />Build one for me
          </button>
          <p>
            <span class="muted">for a limit of</span><LimitField
              limit={pointLimit}
              onchange={(limit) => (pointLimit = limit)}
            />
          </p>
        </div>
        <GroupList {armoury} {drawn} {shown} {problemsOf} onshow={show} />
      </div>
      {#if shown}
        {const problems = $derived(problemsOf(shown))}
        {const isPrintable = $derived(problemsOf(shown, limitsFor(episode, shown.group)).length === 0)}
        <GroupOverview {episode} group={shown.group} limit={limitsOf(shown).pointLimit} {problems}>
          <button class="button" onclick={() => build(shown)}>
            <Icon name="quill" />{shown.origin === 'ready' ? 'Edit a copy' : 'Edit'}
          </button>
          <button class="button" onclick={() => keep(shown, false)}>
            {#if shown.origin === 'drawn'}<Icon name="save" />Keep{:else}<Icon
                name="two-shadows"
              />Duplicate{/if}
          </button>
          <button class="button" onclick={() => armoury.share(shown.group)}>
            <Icon name="envelope" />Share as a file
          </button>
          <button class="button" disabled={!isPrintable} onclick={() => (printed = shown)}>
            <Icon name="scissors" />Print
          </button>
          {#if shown.handle}<button class="button" onclick={() => remove(shown)}>
              <Icon name="trash-can" />Delete
            </button>{/if}
          {#if seat}
            <button
              class="button primary large choose"
              disabled={problems.length > 0}
              onclick={() => onchoose(shown)}
            >
              Choose for {seat}
            </button>
          {/if}
        </GroupOverview>
      {:else}
        <p class="none muted">There is no battlegroup yet. Build your own, or have one built.</p>
      {/if}
    </div>
  </Page>
{/if}

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 20rem minmax(0, 1fr);
    gap: 1.2rem;
    height: 100%;
  }

  .left {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
  }

  .making {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.4rem;
  }

  .making .button {
    padding-inline: 0.5em;
  }

  .making p {
    display: flex;
    grid-column: span 2;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
  }

  .choose {
    margin-left: auto;
  }

  .none {
    place-self: center;
  }
</style>
