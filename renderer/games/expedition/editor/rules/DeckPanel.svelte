<!-- @component The make-up of one deck: how many of each card, and how likely each is on the first draw. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { clamp } from '../../../../../engine/core/numbers';
  import { pointer } from '../../../../../engine/core/problems';
  import { count, listOf, percent } from '../../../../../engine/core/words';
  import { nameOf } from '../../../../../engine/editing/things';
  import { BUILT_IN_CARDS, cardsFor } from '../../../../../engine/expedition/content/decks';
  import type { DeckName, SettledRules } from '../../../../../engine/expedition/content/rules';
  import { countIn, sizeOf, withCount } from '../../../../../engine/expedition/editing/deck-make-up';
  import type { DeckMakeUp, ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import AddMenu from '../../../../editor/parts/AddMenu.svelte';
  import { useEditor } from '../../../../editor/context';
  import type { Layer } from '../../../../editor/rules/layer';
  import ResetButton from '../../../../editor/rules/ResetButton.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import Medallion from '../../../../ui/Medallion.svelte';
  import Stepper from '../../../../ui/Stepper.svelte';
  import { tooltip } from '../../../../ui/tooltip.svelte';
  import { DECK_LOOKS } from '../../looks';
  import { DECK_RULES } from './rule-guide';

  const { deck, layer }: { deck: DeckName; layer: Layer<SettledRules> } = $props();

  const MOST_NAMED = 4;

  const editor = useEditor<ExpeditionEpisode>();
  /** A card that is stepped down to none keeps its row, so that it does not vanish under the pointer. */
  const touched = new SvelteSet<string>();

  const { name, meaning, key } = $derived(DECK_RULES[deck]);
  const path = $derived(layer.path + key);
  const own = $derived(editor.get(path) as DeckMakeUp | undefined);
  const inherited = $derived(layer.inherited.decks[deck]);
  const makeUp = $derived(own ?? inherited);
  const size = $derived(sizeOf(makeUp));
  const known = $derived(cardsFor(editor.episode, deck));
  const rows = $derived([
    ...new Set([
      ...[...Object.keys(inherited), ...touched].filter((id) => known.has(id)),
      ...Object.keys(makeUp),
    ]),
  ]);
  const spare = $derived(
    Map.groupBy(
      [...known.values()].filter(({ id }) => !rows.includes(id)),
      ({ id }) => (BUILT_IN_CARDS[deck].some((card) => card.id === id) ? 'Built in' : 'Your events'),
    ),
  );
  const challenges = $derived(
    (editor.episode.challenges ?? []).filter((each) => each.deck === deck).map(nameOf),
  );
  const challengeNames = $derived(
    listOf(
      challenges.length > MOST_NAMED
        ? [...challenges.slice(0, MOST_NAMED - 1), `${challenges.length - MOST_NAMED + 1} more`]
        : challenges,
    ),
  );

  function setCount(card: string, wanted: number): void {
    if (!Number.isFinite(wanted)) return;
    const copies = clamp(Math.round(wanted), 0, editor.slotAt(pointer(path, card))!.maximum!);
    for (const id of [...rows, card]) touched.add(id);
    if (copies !== countIn(makeUp, card))
      editor.set(name.toLowerCase(), path, withCount(own, inherited, card, copies));
  }

  async function add(card: string): Promise<void> {
    setCount(card, 1);
    await editor.place.goTo(pointer(path, card));
  }

  function addChallenge(): void {
    void editor.place.goTo(pointer('/challenges', editor.things.add('challenges', { deck }), 'name'));
  }
</script>

<section class={['panel', { changed: own }]} aria-label={name} data-path={path}>
  <header>
    <span class="medallion"><Medallion {...DECK_LOOKS[deck]} /></span>
    <div>
      <h4>{name} <small>{count(size, 'card')}{own ? ' · changed' : ''}</small></h4>
      <small class="muted">{meaning}</small>
    </div>
    <ResetButton {path} {name} />
  </header>
  <ul>
    {#each rows as id (id)}
      {const card = $derived(known.get(id))}
      {const copies = $derived(countIn(makeUp, id))}
      {const chance = $derived(size > 0 ? Math.max(0, copies) / size : 0)}
      <li class={{ none: copies === 0 }} data-path={pointer(path, id)}>
        <span class="emblem" {@attach tooltip(card?.text || undefined)}>
          <Icon name={card?.emblem ?? 'card-draw'} />
        </span>
        {#if card}
          <Stepper label={card.name} value={copies} onchange={(wanted) => setCount(id, wanted)} />
        {:else}
          <span class="lost">
            <span class="one-line error">{id}</span>
            <button
              class="button small"
              aria-label="Take out {id}"
              onclick={() => editor.set(name.toLowerCase(), path, withCount(own, inherited, id, 0))}
            >
              Take out
            </button>
          </span>
        {/if}
        <small class="usual">
          {copies === countIn(inherited, id) ? '' : `was ${countIn(inherited, id)}`}
        </small>
        <span class="chance" style:--share="{chance * 100}%">{percent(chance)}</span>
      </li>
    {/each}
  </ul>
  {#if spare.size > 0}
    <AddMenu label="Add a card to the {name.toLowerCase()}" prompt="+ Add a card…" onpick={add}>
      {#each spare as [label, cards] (label)}
        <optgroup {label}>
          {#each cards as card (card.id)}<option value={card.id}>{card.name}</option>{/each}
        </optgroup>
      {/each}
    </AddMenu>
  {/if}
  {#if countIn(makeUp, 'challenge') > 0 && challenges.length > 0 && !known.get('challenge')?.effects}
    <small class="muted">
      A challenge card draws one of {count(challenges.length, `${deck} challenge`)}: {challengeNames}.
    </small>
  {/if}
  {#each editor.problems.within(path) as { message, severity, code }, index (index)}
    <small class={severity}>{message}</small>
    {#if code === 'no-challenges'}<button class="button small" onclick={addChallenge}>
        Write a {deck} challenge
      </button>{/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.45rem;
    padding: 0.6rem 0.7rem;
  }

  .changed {
    border-color: #a5854d;
  }

  header,
  .lost {
    display: flex;
    align-items: center;
    gap: 0.55rem;
  }

  header div,
  .lost span {
    flex: 1;
  }

  .medallion {
    display: flex;
    font-size: 2.3rem;
  }

  small {
    font: 0.86rem/1.15 var(--plain);
    font-variant-numeric: lining-nums;
  }

  header div > small {
    display: block;
  }

  h4 small {
    margin-left: 0.3rem;
  }

  h4 small,
  .usual,
  .warning {
    color: var(--brass);
  }

  .error {
    color: var(--bad);
  }

  li {
    display: grid;
    grid-template-columns: 1.2rem minmax(0, 1fr) 2.7rem 4.5rem;
    align-items: center;
    gap: 0.4rem;
    padding-block: 0.1rem;
    scroll-margin: 5rem;
  }

  .none {
    color: #94846b;
  }

  .emblem {
    display: flex;
    color: var(--muted);
    font-size: 1.15rem;
  }

  .chance {
    padding-inline: 0.35rem;
    border-radius: 0.25rem;
    background: linear-gradient(90deg, #7a5c2c var(--share), #17110c var(--share));
    font-size: 0.9rem;
    text-align: right;
  }
</style>
