<!-- @component The picking of rooms and teams. It fills its parent, and shows nothing unless a pick is to be made. -->
<script lang="ts">
  import type { LabyrinthGame } from '../../../../engine/labyrinth/game';
  import { concealed } from '../../../../engine/labyrinth/secrets';
  import { NOBODY } from '../../../../engine/labyrinth/state';
  import { arePartners, seatNamed } from '../../../../engine/labyrinth/table';
  import type { PlayController } from '../../../play/controller.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import PickedSoFar from './PickedSoFar.svelte';
  import { headingOf, isSecret, type Pickable, pickablesOf } from './picks';
  import PickSheet from './PickSheet.svelte';
  import { chooserOf, hasPicksLeft, isPick } from './stages';

  const { controller }: { controller: PlayController<LabyrinthGame> } = $props();

  const { game, state, isAsking, hints } = $derived(controller);
  const { table } = $derived(game);
  const viewer = $derived(seatNamed(table, controller.viewer));
  const seen = $derived(concealed(table, state, viewer));
  const pick = $derived(state.stack.slice(-1).find(isPick));

  function take({ action }: Pickable): void {
    if (action) void controller.choose(action);
  }

  function fillIn(seat: number): void {
    void controller.fillIn((later) => hasPicksLeft(later, seat), [table.seats[seat].id]);
  }
</script>

{#if pick}
  {const chooser = $derived(chooserOf(pick))}
  {const isVeiled = $derived(
    chooser === NOBODY || (isSecret(table, pick) && !arePartners(table, viewer, chooser)),
  )}
  {const options = $derived(isVeiled ? [] : game.options(state))}
  {const of = $derived(pick.kind === 'recruit' ? pick.of : 'pair')}
  {const { title, detail } = $derived(headingOf(table, seen, pick))}
  <section class="panel" aria-label="Picking rooms and teams">
    <header>
      <h2 class="one-line">{title}</h2>
      <p class="one-line muted">{detail}</p>
      <button
        class="button small"
        disabled={!isAsking || chooser === NOBODY}
        onclick={() => fillIn(chooser)}
        {@attach tooltip('A bot makes the rest of your picks. You still line up and hide your team.')}
      >
        <Icon name="magic-swirl" />Pick for me
      </button>
    </header>
    <!-- What one player pointed at last would tell the next what they picked. -->
    {#key `${of} ${viewer}`}
      <PickSheet
        {table}
        {of}
        {isAsking}
        items={pickablesOf(table, seen, pick, options, (action) => hints.advises(action))}
        onpick={take}
      />
    {/key}
    <footer><PickedSoFar {table} {seen} of={of === 'pair' ? 'rooms' : 'teams'} /></footer>
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: 0;
    container-type: size;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.5rem 0.7rem 0.6rem;
  }

  header {
    display: flex;
    align-items: baseline;
    gap: 0.8rem;
  }

  h2 {
    color: var(--brass-bright);
    font-size: 1.25rem;
    line-height: 1.3;
  }

  p {
    flex: 1;
  }

  .button {
    flex: none;
    align-self: center;
  }

  footer {
    display: grid;
    gap: 0.25rem;
  }
</style>
