<!-- @component The stages of building, and what there is to lay in this one. -->
<script lang="ts">
  import { count } from '../../../../../engine/core/words';
  import { partsOn } from '../../../../../engine/skirmish/building/dungeon/refusals';
  import {
    PIECES,
    squaresLaid,
    squaresLeft,
    STAGES,
    terrainLeft,
    terrainPool,
  } from '../../../../../engine/skirmish/building/dungeon/works';
  import type { SettledRules } from '../../../../../engine/skirmish/content/rules';
  import ChoiceCard from '../../../../play/setup/ChoiceCard.svelte';
  import SwatchPicture from '../../art/SwatchPicture.svelte';
  import { pieceWords, STAGE_WORDS } from './words';
  import type { Yard } from './yard.svelte';

  interface Props {
    yard: Yard;
    rules: SettledRules;
    /** The rooms and hallways are built too. */
    isWhole: boolean;
  }

  const { yard = $bindable(), rules, isWhole }: Props = $props();

  const { works } = $derived(yard);
  const reached = $derived([...STAGES, 'done'].indexOf(works.stage));
  const parts = $derived(partsOn(works, works.board).length);
  const words = $derived(pieceWords(rules));
  const tallies = $derived({
    rooms: works.stage === 'rooms' ? `${works.rooms.length} to lay` : count(works.board.rooms.length, 'room'),
    hallways:
      works.stage === 'hallways'
        ? `${count(Math.max(0, squaresLeft(works)), 'square')} left`
        : `${squaresLaid(works)} squares in all`,
    terrain: `${terrainPool(works) - terrainLeft(works)} of ${terrainPool(works)} squares`,
  });
</script>

<ol aria-label="Stages">
  {#each STAGES as stage, nth (stage)}
    {#if isWhole || stage === 'terrain'}
      <li class={{ muted: nth !== reached }} aria-current={nth === reached && 'step'}>
        <b>{nth < reached ? '✓' : isWhole ? nth + 1 : ''} {STAGE_WORDS[stage].name}</b>
        {nth <= reached ? tallies[stage] : ''}
      </li>
    {/if}
  {/each}
</ol>

<div class="stock">
  {#if works.stage === 'rooms'}
    <div class="rooms" role="radiogroup" aria-label="Rooms">
      {#each works.rooms as size, nth (nth)}
        {const [width, height] = $derived(yard.isTurned ? size.toReversed() : size)}
        <label class="panel">
          <input
            type="radio"
            class="overlaid"
            name="room"
            aria-label={size.join(' by ')}
            checked={size === yard.room}
            disabled={nth > 0 && works.board.floor.length === 0}
            onchange={() => (yard.room = size)}
          />
          <span class="floor" style:width="{width}em" style:height="{height}em"></span>{width} × {height}
        </label>
      {/each}
    </div>
    <button class="button" onclick={() => (yard.isTurned = !yard.isTurned)}>
      Turn the room <kbd>R</kbd>
    </button>
  {:else if works.stage === 'hallways'}
    <p>
      {parts > 1
        ? `The dungeon is in ${parts} parts, which must be joined.`
        : 'Every room is joined. Dig other ways round, or pass.'}
    </p>
    <button class="button" onclick={() => (yard.isTurned = !yard.isTurned)}>
      Bend the other way <kbd>R</kbd>
    </button>
    <button class="button" disabled={yard.start === null} onclick={() => yard.cancel()}>
      Start it elsewhere <kbd>Esc</kbd>
    </button>
  {:else if works.stage === 'terrain'}
    <div class="pieces" role="radiogroup" aria-label="Pieces">
      {#each PIECES as piece (piece)}
        <ChoiceCard
          group="piece"
          name={words[piece].name}
          note={words[piece].effect}
          brief
          checked={piece === yard.piece}
          onchoose={() => (yard.piece = piece)}
        >
          {#snippet badge()}<SwatchPicture
              swatch={piece === 'level' ? { level: 1 } : { terrain: piece }}
              size="2.2rem"
            />{/snippet}
        </ChoiceCard>
      {/each}
    </div>
  {/if}
  <p class="muted source">
    The numbers of squares are the supplement’s. Taking turns, the set of rooms and the spots for objectives
    are ours.
  </p>
</div>

<style>
  ol {
    display: grid;
    gap: 0.15rem;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }

  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  b {
    font-family: var(--display);
    font-variant-numeric: lining-nums;
  }

  [aria-current='step'] b {
    color: var(--brass-bright);
  }

  .stock {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
  }

  .source {
    font-size: 0.9rem;
    line-height: 1.15;
  }

  .rooms {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;
  }

  label {
    position: relative;
    display: grid;
    grid-template-rows: 3.7rem auto;
    place-items: center;
    padding: 0.3rem 0 0.15rem;
  }

  label.panel:has(:checked) {
    border-color: var(--brass);
    background: linear-gradient(#493621, #35271a);
  }

  label:has(:disabled) {
    opacity: 0.5;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }

  .floor {
    background:
      linear-gradient(#00000070 1px, transparent 1px) 0 0 / 1em 1em,
      linear-gradient(90deg, #00000070 1px, transparent 1px) 0 0 / 1em 1em,
      #b9a684;
    font-size: round(0.5rem, 1px);
  }

  .pieces {
    display: grid;
    gap: 0.2rem;
  }

  .pieces :global(.badge) {
    place-content: center;
  }
</style>
