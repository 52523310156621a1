<!-- @component A card of one of the decks. A challenge that has been tested shows how it went. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import { type Card, DECK_NAMES, type DeckId } from '../../../../engine/expedition/content/decks';
  import { effectsText } from '../../../../engine/expedition/text/effect-text';
  import CardArt from '../../../cards/CardArt.svelte';
  import CardFrame from '../../../cards/CardFrame.svelte';
  import { isTrueSize } from '../../../cards/fitting';
  import { DECK_LOOKS } from '../looks';
  import { ART_HEIGHTS } from './art';

  interface Props {
    deck: DeckId;
    card: Omit<Card, 'id'>;
    episode: string;
    passed?: boolean;
    /** In print: the episode's title. */
    imprint?: string;
  }

  const { deck, card, episode, passed, imprint }: Props = $props();

  const isPrinted = isTrueSize();
  /** Paper cannot change, and the back is the deck's, so a printed challenge has both on its face. */
  const outcomes = $derived(
    isPrinted && card.challenge ? [card.challenge.success, card.challenge.failure] : undefined,
  );
  const look = $derived(DECK_LOOKS[deck]);
  const side = $derived(passed === undefined ? undefined : card.challenge?.[passed ? 'success' : 'failure']);
  const effects = $derived(side?.effects ?? card.effects);
  const layout = $derived.by((): keyof typeof ART_HEIGHTS => {
    if (card.challenge) return isPrinted ? 'printedChallenge' : side ? 'outcome' : 'challenge';
    if (!isPrinted) return 'event';
    return card.effects ? 'printedEvent' : 'printedRule';
  });
  const kind = $derived(capitalised(DECK_NAMES[deck]) + (deck === 'tile' || deck === 'spawn' ? ' card' : ''));
</script>

{#snippet rating()}
  {#if card.challenge}<span
      class={['rating', { printed: isPrinted }]}
      role="img"
      aria-label="Rating {card.challenge.rating}"
    >
      {card.challenge.rating}
    </span>{/if}
{/snippet}

{#snippet verdict()}{#if side}<h4 class={{ passed }}>{passed ? 'Success' : 'Failure'}</h4>{/if}{/snippet}

<CardFrame
  size="poker"
  colour={look.colour}
  face={{ episode, path: card.face, name: card.name }}
  imprint={imprint === undefined ? undefined : { text: imprint, emblem: look.emblem }}
>
  <CardArt
    name={card.name}
    subtitle={kind}
    emblem={card.emblem ?? look.emblem}
    {episode}
    art={card.art}
    height={ART_HEIGHTS[layout]}
  />
  {@render rating()}
  <div class={['text', { close: outcomes }]}>
    {@render verdict()}
    <p class={{ story: card.effects || card.challenge }}>{side?.text ?? card.text}</p>
    {#if effects}<p class="effects">{effectsText(effects)}</p>{/if}
  </div>
  {#each outcomes ?? [] as { text, effects }, index (index)}
    <div class={['outcome', { good: index === 0 }]}>
      <h4 class={{ passed: index === 0 }}>{index === 0 ? 'Success' : 'Failure'}</h4>
      <span class="story">{text}</span>
      <b>{effectsText(effects)}</b>
    </div>
  {/each}
  {#snippet essentials()}
    {@render rating()}
    {#if effects}
      <div class="text close brief">
        {@render verdict()}
        {#if side?.text}<p class="story">{side.text}</p>{/if}
        <b>{effectsText(effects)}</b>
      </div>
    {/if}
  {/snippet}
</CardFrame>

<style>
  .rating {
    position: absolute;
    top: 0.6em;
    right: 0.65em;
    display: grid;
    place-items: center;
    width: 1.75em;
    height: 1.95em;
    padding-bottom: 0.15em;
    border: 0.07em solid #7c5922;
    border-radius: 0.2em 0.2em 50% 50% / 0.2em 0.2em 65% 65%;
    background: linear-gradient(#fbeab8, #d3a955);
    box-shadow: 0 0.08em 0.2em #000000a0;
    font: 700 1.7em/1 var(--book);
    font-variant-numeric: lining-nums;
  }

  .printed {
    top: 12pt;
    right: 12pt;
    border-color: var(--line-art, #7c5922);
    background: var(--bare, #eed28d);
    box-shadow: none;
  }

  .text {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.45em;
    padding: 0.6em 0.9em;
    font-size: 1.2em;
    font-variant-numeric: lining-nums;
    text-align: center;
    text-wrap: pretty;
  }

  .close {
    gap: 0.2em;
    padding: 0.4em 0.6em;
    font-size: 1.05em;
    line-height: 1.12;
  }

  .brief {
    flex: none;
  }

  .outcome {
    padding: 0.3em 0.6em 0.4em;
    border-top: 1px solid #b39b6a;
    background: var(--bare, #ecd7bc);
    line-height: 1.12;
  }

  .good {
    background: var(--bare, #dfdabb);
  }

  .outcome h4 {
    display: inline;
    margin-right: 0.2em;
    font-size: 1em;
  }

  b {
    font-variant-numeric: lining-nums;
  }

  h4 {
    color: var(--line-art, #a52a22);
    font-size: 1.2em;
  }

  .passed {
    color: var(--line-art, #2c6330);
  }

  .story {
    font-style: italic;
  }

  .effects {
    padding-top: 0.45em;
    border-top: 1px solid #b39b6a;
    font-variant-numeric: lining-nums;
    font-weight: 700;
  }
</style>
