<!-- @component The chosen character, with its load and all that it can do. Without one, whatever is pointed at. -->
<script lang="ts">
  import { refusedDeeds } from '../../../../engine/labyrinth/queries/refusals';
  import { topFrame } from '../../../../engine/labyrinth/rules/play';
  import { nextToPlace } from '../../../../engine/labyrinth/rules/revealing';
  import { cardOf, isCarried, isWounded, loadOf, tokensAt } from '../../../../engine/labyrinth/rules/tokens';
  import type { Token } from '../../../../engine/labyrinth/state';
  import { DEED_WORDS } from '../../../../engine/labyrinth/text/deed-text';
  import OfferButton from '../../../play/table/OfferButton.svelte';
  import { notify } from '../../../shell/messages/notices.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import { DEED_EMBLEMS } from '../looks';
  import type { Aiming } from './aiming.svelte';
  import CardSummary from './CardSummary.svelte';
  import type { Director } from './director.svelte';
  import { goalsOf } from './goals';
  import type { TableOffer } from './offers';
  import { type Inspected, liveryOfToken } from './pieces';
  import { abilitiesOf } from './token-words';

  interface Props {
    director: Director;
    aiming: Aiming;
    offers: TableOffer[];
    oninspect: (inspected: Inspected) => void;
  }

  const { director, aiming, offers, oninspect }: Props = $props();

  const { table, sight, play, controller } = $derived(director);
  const { selected, cursor, frame } = $derived(aiming);
  const placing = $derived.by(() => {
    const top = topFrame(sight);
    return top?.kind === 'place-tokens' ? nextToPlace(play, top.place) : undefined;
  });
  const token = $derived(
    selected ??
      placing ??
      (controller.isRunning ? sight.tokens.find(({ id }) => id === director.doer) : undefined) ??
      (cursor === null ? undefined : tokensAt(sight, cursor).find((each) => !isCarried(each))),
  );
  const others = $derived(
    placing
      ? sight.tokens.filter(({ place, index }) => place === placing.place && index !== placing.index)
      : token
        ? loadOf(sight, token)
        : [],
  );
  const deeds = $derived(offers.filter(({ place }) => place === 'piece'));
  const refused = $derived(
    selected && frame?.kind === 'act' && !aiming.aims && !aiming.menu
      ? refusedDeeds(
          play,
          selected,
          aiming.acts.filter((act) => act.token === selected.id),
        )
      : [],
  );

  const cardFor = (each: Token): Inspected => ({
    card: cardOf(play, each),
    livery: liveryOfToken(table, each),
  });
</script>

<section class="panel" aria-label="Chosen piece">
  {#if token}
    <CardSummary {table} {...cardFor(token)} oninspect={() => oninspect(cardFor(token))} />
    {#if isWounded(token)}<p class="wounded">
        Wounded: it fights with strength 0, and dies if it loses.
      </p>{/if}
    {#each others as other (other.index)}
      {const { card, livery } = $derived(cardFor(other))}
      <button
        class="other"
        onclick={() => oninspect({ card, livery })}
        {@attach tooltip({ title: card.name, lines: abilitiesOf(table, card) })}
      >
        <span class="face"><TokenFace {card} {livery} /></span>
        <span class="one-line"><span class="muted">{placing ? 'Then' : 'Carries'}</span> {card.name}</span>
      </button>
    {/each}
    {#if deeds.length + refused.length > 0}
      <div class="deeds" role="group" aria-label="Actions">
        {#each deeds as offer, index (index)}<OfferButton {offer} among={offers} />{/each}
        <div class="refused">
          {#each refused as { deed, reason }, index (index)}
            <button
              class="tool"
              aria-disabled="true"
              aria-label="{DEED_WORDS[deed].label}: not now"
              onclick={() => notify(reason)}
              {@attach tooltip(reason)}
            >
              <Icon name={DEED_EMBLEMS[deed]} />{DEED_WORDS[deed].label}
            </button>
          {/each}
        </div>
      </div>
    {/if}
  {:else}
    <ul>
      {#each goalsOf(table) as { emblem, text } (text)}<li>
          <Icon name={emblem} /><span>{text}</span>
        </li>{/each}
    </ul>
  {/if}
</section>

<style>
  section {
    flex: 0 1 auto;
    min-height: 9.5rem;
    overflow-y: auto;
  }

  .wounded {
    padding: 0.2rem 0.55rem;
    color: var(--bad);
    font-size: 0.9rem;
    line-height: 1.12;
  }

  .other {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    padding: 0.15rem 0.55rem;
  }

  .face {
    display: flex;
    font-size: 1.5rem;
  }

  .deeds {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.35rem 0.45rem;
  }

  .deeds :global(.offer) {
    min-height: 2rem;
  }

  .refused {
    display: flex;
    flex-wrap: wrap;
    font-size: 0.88rem;
  }

  .refused .tool {
    height: 1.6em;
    padding: 0 0.35em;
    opacity: 0.6;
  }

  ul {
    display: grid;
    gap: 0.5rem;
    padding: 0.7rem;
    color: var(--muted);
    font-size: 0.95rem;
    line-height: 1.15;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  li :global(.icon) {
    color: var(--brass);
    font-size: 1.6rem;
  }
</style>
