<!-- @component The two sides build a dungeon by turns, or place the terrain on the scenario's map. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { refusalOf } from '../../../../../engine/skirmish/building/dungeon/refusals';
  import { beginDungeon, beginTerrain } from '../../../../../engine/skirmish/building/dungeon/turns';
  import { PASS, type Works } from '../../../../../engine/skirmish/building/dungeon/works';
  import { SEATS } from '../../../../../engine/skirmish/table';
  import { seatName } from '../../../../../engine/skirmish/text/names';
  import CommandButton from '../../../../shell/commands/CommandButton.svelte';
  import { holdWork } from '../../../../shell/leaving.svelte';
  import { preferences } from '../../../../shell/preferences.svelte';
  import Page from '../../builder/Page.svelte';
  import { SIDE_LOOKS } from '../../looks';
  import type { Draft } from '../draft.svelte';
  import { confirmDropping } from './keeping';
  import Site from './Site.svelte';
  import Supplies from './Supplies.svelte';
  import { STAGE_WORDS } from './words';
  import { Yard } from './yard.svelte';

  interface Props {
    draft: Draft;
    /** The label of the button that takes the finished board. */
    next: string;
    ondone: (works: Works) => void;
    onback: () => void;
  }

  const { draft = $bindable(), next, ondone, onback }: Props = $props();

  const BOT_MILLISECONDS = 450;

  const { rules, givenMap, ground, levels, underWay } = untrack(() => draft);
  // A person goes before a bot.
  const first = Math.max(0, levels.indexOf(null));
  const begun =
    ground === 'dungeon'
      ? beginDungeon(rules, givenMap.open ? undefined : givenMap.theme, first)
      : beginTerrain(rules, givenMap, first);
  let yard = $state.raw(new Yard(underWay ?? begun, levels.map(Boolean)));

  const { works } = $derived(yard);
  const isDone = $derived(works.stage === 'done');
  const player = $derived(
    (!levels[works.side] && draft.names[works.side].trim()) || seatName(SEATS[works.side]),
  );
  const passRefusal = $derived(refusalOf(works, PASS));

  $effect(() => {
    if (works.stage === 'done' || !yard.isBot[works.side]) return;
    const timer = setTimeout(() => yard.playBot(), preferences().pace === 'quick' ? 0 : BOT_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    draft.underWay = works === begun ? undefined : works;
    return () => (draft.underWay = undefined);
  });

  const mayDrop = (): Promise<boolean> =>
    confirmDropping(draft.episode.id, 'Leave this board?', 'What you have laid will be lost.');
  holdWork({ isAtRisk: () => works !== begun, mayDrop });

  async function leave(): Promise<void> {
    if (works === begun || (await mayDrop())) onback();
  }
</script>

<Page
  title={ground === 'dungeon' ? 'Build a dungeon' : `Place the terrain: ${givenMap.name}`}
  back="Set-up"
  onback={leave}
>
  {#snippet tools()}<CommandButton id="undo" /><CommandButton id="redo" />{/snippet}
  <div class="columns" data-panels>
    <div class="left">
      <Supplies bind:yard {rules} isWhole={ground === 'dungeon'} />
      {#if isDone}
        <button
          class="button primary large"
          onclick={() => ondone(works)}
          {@attach (button) => button.focus()}
        >
          {next}
        </button>
      {:else}
        <button
          class="button"
          disabled={!yard.isPersonsTurn || passRefusal !== null}
          title={passRefusal}
          onclick={() => yard.play(PASS)}
        >
          {works.passes > 0 ? 'Pass, and end this stage' : 'Pass this turn'}
        </button>
        <div class="finishing" role="group" aria-label="Let a bot finish">
          <span class="muted">Let a bot finish</span>
          {#if works.stage !== 'terrain'}<button class="button small" onclick={() => yard.finish('stage')}>
              This stage
            </button>{/if}
          <button class="button small" onclick={() => yard.finish('all')}>Everything</button>
        </div>
      {/if}
    </div>
    <div class="right">
      <header>
        <h2 role="status" aria-label="Turn">
          {#if isDone}The board is finished{:else}
            <span class="swatch" style:background={SIDE_LOOKS[works.side].colour}></span>
            {yard.isPersonsTurn ? `${player}: ${STAGE_WORDS[works.stage].task}` : `${player} is building…`}
          {/if}
        </h2>
        <p class="muted" role="status" aria-label="Last turn">{yard.last?.text}</p>
      </header>
      <Site bind:yard {rules} />
      <p class={yard.refusal ? 'refusal' : 'muted'} role="status" aria-label="Advice">
        {yard.refusal ?? STAGE_WORDS[works.stage].advice}
      </p>
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 18.5rem minmax(0, 1fr);
    gap: 1.2rem;
    height: 100%;
  }

  .left {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }

  .large {
    height: 3.2rem;
  }

  .finishing {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    white-space: nowrap;
  }

  .finishing span {
    flex: 1;
  }

  .right {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
  }

  h2 {
    color: var(--brass-bright);
    font-size: 1.4rem;
  }

  .swatch {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #ffffff60;
  }

  .right > p {
    text-align: center;
  }

  .refusal {
    color: var(--bad);
  }
</style>
