<!-- @component What is played, and by whom. It holds for every panel of the lab. -->
<script lang="ts">
  import { MOST_GAMES } from '../../engine/balance/playing';
  import type { BotLevel } from '../../engine/bots/bots';
  import { MAX_SEED } from '../../engine/core/random';
  import { capitalised } from '../../engine/core/words';
  import { useEditor } from '../editor/context';
  import Segments from '../ui/Segments.svelte';
  import PartyPicker from './PartyPicker.svelte';
  import WholeNumber from './WholeNumber.svelte';

  const BOT_MANNERS: Record<BotLevel, string> = {
    random: 'Chooses blindly.',
    quick: 'Plays by rules of thumb.',
    strong: 'Thinks ahead, and is slow.',
  };

  const MOST_SEGMENTS = 2;

  const { bench } = useEditor();
  const id = $props.id();

  // A survey sets up its own games.
  const isSurvey = $derived(bench.panel in (bench.balancing.surveys ?? {}));
  const seats = $derived(Object.keys(bench.trial?.bots ?? {}));
</script>

<h2 class="caption">What is played</h2>
<div class="setting">
  <label for={id}>Scenario</label>
  {#if bench.panel === 'campaign' || bench.panel === 'roles'}
    <select {id} disabled><option>All, in order</option></select>
  {:else}
    <select {id} bind:value={bench.scenario}>
      {#each bench.scenarios as scenario, index (index)}<option value={scenario.id}>
          {scenario.name}
        </option>{/each}
    </select>
  {/if}
</div>
{#if bench.modes.length > MOST_SEGMENTS}
  <div class="setting">
    <label for="{id}-mode">Way of playing</label>
    {#if bench.panel === 'worth' && bench.balancing.rivalry}
      <select id="{id}-mode" disabled><option>Teams by lot</option></select>
    {:else}
      <select id="{id}-mode" bind:value={bench.mode}>
        {#each bench.modes as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    {/if}
  </div>
{:else if bench.modes.length > 1}
  <Segments label="Way of playing" options={bench.modes} bind:value={bench.mode} />
{/if}
{#each isSurvey ? [] : bench.dials as dial (dial.rule)}
  <div class="setting">
    <label for="{id}-rule-{dial.rule}">{dial.label}</label>
    <select
      id="{id}-rule-{dial.rule}"
      bind:value={() => bench.settingOf(dial), (value) => bench.turn(dial, value)}
    >
      {#each dial.options as { value, label }, index (index)}<option {value}>{label}</option>{/each}
    </select>
  </div>
{/each}
<div class="pair">
  <WholeNumber label="Games" least={1} most={MOST_GAMES} bind:value={bench.games} />
  <WholeNumber label="Seed" least={0} most={MAX_SEED} bind:value={bench.seed} />
</div>
<small>Same seed, same dice.</small>

{#if seats.length > 0}<h2 class="caption">Who plays</h2>{/if}
{#each seats as seat (seat)}
  <div class="setting">
    <label for="{id}-{seat}">{capitalised(seat.replaceAll('-', ' '))}</label>
    <select
      id="{id}-{seat}"
      aria-describedby="{id}-{seat}-manner"
      bind:value={() => bench.levelOf(seat), (level) => bench.seat(seat, level)}
    >
      {#each Object.keys(BOT_MANNERS) as level (level)}<option value={level}>
          {capitalised(level)} bot
        </option>{/each}
    </select>
    <small id="{id}-{seat}-manner" hidden={seats.length > 2}>{BOT_MANNERS[bench.levelOf(seat)]}</small>
  </div>
{/each}
<PartyPicker party={bench.party} />

<style>
  .caption:not(:first-of-type) {
    margin-top: 0.2rem;
  }

  .setting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    margin-bottom: -0.55rem;
  }

  label {
    color: var(--muted);
    font-size: 0.88rem;
    font-weight: 500;
  }

  small {
    color: #a39377;
    font-size: 0.84rem;
    line-height: 1.15;
  }
</style>
