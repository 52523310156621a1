<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import { cardNamed, type Table } from '../../../../engine/expedition/table';
  import { boonText } from '../../../../engine/expedition/text/log';
  import type { ChampionView } from '../../../../engine/expedition/view';
  import Icon from '../../../ui/Icon.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import Amount from '../cards/Amount.svelte';
  import { unitLook } from '../looks';
  import { isLongName, placeText } from '../wording';
  import Figure from './Figure.svelte';
  import Gauge from './Gauge.svelte';
  import PowerRow from './PowerRow.svelte';

  interface Props {
    table: Table;
    champion: ChampionView;
    active: boolean;
    /** Given when a click would choose this champion. */
    onchoose?: () => void;
    onconsider: (on: boolean) => void;
    oninspect: () => void;
  }

  const { table, champion, active, onchoose, onconsider, oninspect }: Props = $props();

  const card = $derived(cardNamed(table, champion.id));
  const look = $derived(unitLook(table, champion.id));
  const boons = $derived(champion.boons.map((boon) => `${capitalised(boonText(boon))}.`));
</script>

<li
  class={['champion panel', champion.at, { active, choosable: onchoose && !active }]}
  style:--colour={look.colour}
  aria-label={card.name}
  onpointerenter={() => onconsider(true)}
  onpointerleave={() => onconsider(false)}
>
  <button
    class="whole"
    aria-label={onchoose ? `Choose ${card.name}` : `Open ${card.name}’s card`}
    tabindex={onchoose ? 0 : -1}
    onclick={onchoose ?? oninspect}
  ></button>
  <header>
    <span class="medallion"><Medallion {...look} /></span>
    <div>
      <h3 class={isLongName(card.name) ? 'long two-lines' : 'one-line'}>{card.name}</h3>
      <p class="one-line" data-testid="place">
        {placeText(champion.at)}{champion.stunned ? ' · stunned' : ''}
      </p>
    </div>
    {#if boons.length > 0}<span class="boons" {@attach tooltip({ lines: boons })}>
        <Icon name="sparkles" />
      </span>{/if}
    <button
      class="tool"
      aria-label="Read {card.name}’s card"
      onclick={oninspect}
      {@attach tooltip('Read the card')}
    >
      <Icon name="info" />
    </button>
  </header>
  <div class="gauges">
    <Gauge resource="health" value={champion.health} most={champion.maxHealth} />
    <Gauge resource="energy" value={champion.energy} most={champion.maxEnergy} />
  </div>
  <div class="figures">
    <span {@attach tooltip({ title: 'Gold', lines: ['Buys items, in a settlement or from a caravan.'] })}>
      <Amount resource="gold" value={champion.gold} />
    </span>
    <span {@attach tooltip({ title: 'Experience', lines: ['Buys abilities, at the start of a turn.'] })}>
      <Amount resource="experience" value={champion.experience} />
    </span>
    <Figure stat="skill" value={champion.skill} />
    <Figure stat="damage" value={champion.damage} />
  </div>
  {#if card.powers.length > 0}<div class="powers"><PowerRow {card} unit={champion} /></div>{/if}
</li>

<style>
  .champion {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    justify-content: space-between;
    min-height: 4.3rem;
    max-height: 13.2rem;
    container-type: size;
  }

  .champion > div {
    margin: 0 0.55rem;
  }

  .champion > div:last-child {
    margin-bottom: 0.55rem;
  }

  .whole {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  /* The frame changes with most clicks. On a layer of its own, it spares the panel being painted again. */
  .champion::after {
    content: '';
    position: absolute;
    inset: -1px;
    border: 1px solid transparent;
    border-radius: inherit;
    pointer-events: none;
    will-change: opacity;
  }

  .choosable::after {
    border-color: #a98a52;
  }

  .choosable:hover::after,
  .active::after {
    border: 2px solid var(--brass-bright);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: clamp(0.15rem, 4cqh, 0.5rem) 0.15rem clamp(0.15rem, 4cqh, 0.5rem) 0.5rem;
    border-radius: 0.5rem 0.5rem 0 0;
    background: linear-gradient(
      100deg,
      color-mix(in srgb, var(--colour) 72%, #000),
      color-mix(in srgb, var(--colour) 18%, #281e17)
    );
  }

  .medallion {
    display: flex;
    font-size: clamp(1.9rem, 24cqh, 3rem);
    pointer-events: none;
  }

  header div {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1.1rem;
    line-height: 1.2;
    text-shadow: 0 1px 2px #000000a0;
  }

  h3.long {
    font-size: 0.88rem;
    line-height: 0.95;
  }

  p {
    color: #e6d9bf;
    font-size: 0.9rem;
  }

  .tool,
  .boons,
  .figures span {
    position: relative;
  }

  .tool {
    align-self: start;
    font-size: 0.85rem;
  }

  .boons {
    color: var(--brass-bright);
  }

  .figures {
    display: flex;
    justify-content: space-between;
    padding-right: 0.3rem;
  }

  .safe p {
    color: #b9f0a2;
    font-weight: 700;
  }

  .out {
    filter: grayscale(0.9);
    opacity: 0.6;
  }

  /* A large party leaves each panel less height. */
  @container (max-height: 10rem) {
    .powers {
      display: none;
    }

    .gauges {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0.4rem;
    }

    .champion > .figures {
      margin-bottom: 0.2rem;
    }
  }

  @container (max-height: 6rem) {
    header {
      padding-block: 0;
    }

    header div {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: 0.3rem;
    }

    header p {
      flex: 0 9 auto;
      font-size: 0.8rem;
    }

    h3 {
      font-size: 0.95rem;
      -webkit-line-clamp: 1;
      line-clamp: 1;
    }

    .medallion {
      font-size: 1.5rem;
    }

    .gauges,
    .figures {
      font-size: 0.9rem;
      line-height: 1.1;
    }
  }
</style>
