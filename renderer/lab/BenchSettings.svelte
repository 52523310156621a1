<!-- @component What is played, and by whom. It holds for every panel of the lab. -->
<script lang="ts">
  import { MOST_GAMES } from '../../engine/balance/playing';
  import type { BotLevel } from '../../engine/bots/bots';
  import { MAX_SEED } from '../../engine/core/random';
  import { capitalised } from '../../engine/core/words';
  import { useEditor } from '../editor/context';
  import Segments from '../ui/Segments.svelte';
  import PartyPicker from './PartyPicker.svelte';
  import Setting from './Setting.svelte';
  import { studyPlansFor } from './studies/plans';
  import WholeNumber from './WholeNumber.svelte';

  const BOT_MANNERS: Record<BotLevel, string> = {
    random: 'Chooses blindly.',
    quick: 'Plays by rules of thumb.',
    strong: 'Thinks ahead, and is slow.',
  };

  const BOTS = (Object.keys(BOT_MANNERS) as BotLevel[]).map((value) => ({
    value,
    label: `${capitalised(value)} bot`,
  }));
  const MOST_SEGMENTS = 2;

  const { bench } = useEditor();

  const own = $derived(studyPlansFor(bench.balancing).find(({ id }) => id === bench.panel)?.own);
  const seats = $derived(Object.keys(bench.trial?.bots ?? {}));
</script>

<h2 class="caption">What is played</h2>
<Setting
  label="Scenario"
  options={bench.scenarios.map(({ id, name }) => ({ value: id, label: name }))}
  overruled={own?.scenario}
  bind:value={bench.scenario}
/>
{#if bench.modes.length > MOST_SEGMENTS}
  <Setting label="Way of playing" options={bench.modes} overruled={own?.mode} bind:value={bench.mode} />
{:else if bench.modes.length > 1}
  <Segments label="Way of playing" options={bench.modes} bind:value={bench.mode} />
{/if}
{#each own?.rules ? [] : bench.dials as dial, index (index)}
  <Setting
    label={dial.label}
    options={dial.options}
    bind:value={() => bench.settingOf(dial), (value) => bench.turn(dial, value)}
  />
{/each}
<div class="pair">
  <WholeNumber label="Games" least={1} most={MOST_GAMES} bind:value={bench.games} />
  <WholeNumber label="Seed" least={0} most={MAX_SEED} bind:value={bench.seed} />
</div>
<small class="muted">Same seed, same dice.</small>

{#if seats.length > 0}<h2 class="caption">Who plays</h2>{/if}
{#each seats as seat (seat)}
  <Setting
    label={capitalised(seat.replaceAll('-', ' '))}
    options={BOTS}
    note={BOT_MANNERS[bench.levelOf(seat)]}
    narrow={seats.length > 2}
    bind:value={() => bench.levelOf(seat), (level) => bench.seat(seat, level)}
  />
{/each}
<PartyPicker party={bench.party} />

<style>
  .caption:not(:first-of-type) {
    margin-top: 0.2rem;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    margin-bottom: -0.55rem;
  }

  small {
    font-size: 0.84rem;
  }
</style>
