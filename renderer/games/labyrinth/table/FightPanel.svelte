<!-- @component Both sides of a combat: who fights, with what strength, and the cards. -->
<script lang="ts">
  import { listOf, signed } from '../../../../engine/core/words';
  import type { Fight, FightSide } from '../../../../engine/labyrinth/queries/fights';
  import { ATTACK, UNSEEN } from '../../../../engine/labyrinth/state';
  import { tokenName } from '../../../../engine/labyrinth/table';
  import PlayingCard from '../cards/PlayingCard.svelte';
  import Sign from '../cards/Sign.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import { LIVERIES, liveryOf } from '../looks';
  import CardRow from './CardRow.svelte';
  import type { Director } from './director.svelte';
  import { liveryOfToken } from './pieces';

  const { director, fight }: { director: Director; fight: Fight } = $props();

  const { table, verdict, sight } = $derived(director);
  const nameOf = ({ seat, fighters }: FightSide): string =>
    table.seats[seat]?.name ?? tokenName(table, fighters[0].token.id);
  const isShown = ({ card }: FightSide): boolean => card !== null && card !== UNSEEN;

  const summary = $derived.by(() => {
    const { sides, undecided, isForeseen } = fight;
    if (verdict)
      return verdict.winner === null ? 'A tie: nobody is hurt.' : `${nameOf(sides[verdict.winner])} wins.`;
    const remarks = [
      ...(undecided.length > 0
        ? [`${listOf(undecided.map(({ id }) => tokenName(table, id)))} may join in.`]
        : []),
      ...(isForeseen ? ['Foresight: the defender picks first, face up.'] : []),
      ...sides
        .filter(({ confused }) => confused)
        .map((side) => `${nameOf(side)} is confused: chance draws the card.`),
    ];
    return (
      remarks.join(' ') || 'Each side adds a card. The losers are wounded, and die if they were already.'
    );
  });
</script>

<section class="panel" aria-label={sight.combat || verdict ? 'Combat' : 'Combat preview'}>
  {#each fight.sides as side, index (index)}
    {const livery = $derived(liveryOf(table.seats[side.seat]))}
    <div
      class={['side', { wins: verdict?.winner === index }]}
      role="group"
      aria-label={index === ATTACK ? 'Attack' : 'Defence'}
      style:--bright={LIVERIES[livery].bright}
    >
      <h3 class="one-line"><Sign {livery} /> {nameOf(side)} {index === ATTACK ? 'attacks' : 'defends'}</h3>
      <ul>
        {#each side.fighters as { token, own, bonuses } (token.index)}
          <li>
            <span class="face">
              <TokenFace card={table.cards[token.card]} livery={liveryOfToken(table, token)} />
            </span>
            <span class="name">
              {table.cards[token.card].name}{token.woundedOn ? ', wounded' : ''} <b>{own}</b>
              {#each bonuses as { name, amount }, nth (nth)}<small>{signed(amount)} {name}</small>{/each}
            </span>
          </li>
        {/each}
      </ul>
      <div class="sum">
        <b data-testid="strength">{side.strength}</b>
        {#if !isShown(side)}<span class="muted">+</span>{/if}
        {#key side.card}
          {#if isShown(side)}
            <span class="card flipped"><PlayingCard kind="combat" value={side.card!} {livery} /></span>
          {:else}
            <span
              class={['card', side.card === null ? 'awaited' : 'back']}
              role="img"
              aria-label={side.card === null ? 'No card yet' : 'A face-down card'}
            >
              <span>
                {#if side.card === null}?{:else}<Sign {livery} />{/if}
              </span>
            </span>
          {/if}
        {/key}
        {#if isShown(side)}<span class="muted">=</span> <b class="total">{side.strength + side.card!}</b>{/if}
      </div>
      {#if side.seat >= 0}<CardRow
          kind="combat"
          all={table.rules.combatCards}
          left={side.cards}
          caption="Left"
        />{/if}
    </div>
  {/each}
  <p class={{ verdict }} role="status">{summary}</p>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    width: 31rem;
    max-height: 100%;
    overflow: hidden;
    border-color: #8a6f44;
    box-shadow: var(--floating);
    animation: appear 0.15s;
  }

  .side {
    display: grid;
    grid-template: auto 1fr 3.2rem 1.3rem / minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.4rem 0.7rem;
    border-top: 0.2rem solid var(--bright);
    font-size: 0.95rem;
    perspective: 30rem;
  }

  .side + .side {
    border-left: 1px solid var(--line);
  }

  .wins {
    background: color-mix(in srgb, var(--bright) 16%, transparent);
  }

  h3 {
    color: var(--bright);
    font-size: 1rem;
  }

  li,
  .sum {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  .face {
    display: flex;
    font-size: 1.4rem;
  }

  .name {
    min-width: 0;
    line-height: 1.05;
  }

  small {
    margin-left: 0.3rem;
    color: var(--good);
    font-size: 0.88rem;
    white-space: nowrap;
  }

  .sum {
    justify-content: center;
    font-size: 1.8rem;
  }

  .total {
    color: var(--brass-bright);
  }

  .card {
    font-size: 0.44rem;
  }

  .flipped {
    animation: flip 0.4s ease-out;
  }

  .awaited,
  .back {
    display: grid;
    place-items: center;
    width: 5em;
    height: 7em;
    border: 1px dashed var(--muted);
    border-radius: 0.55em;
    color: var(--muted);
  }

  .back {
    border: 2px solid var(--bright);
    background: repeating-linear-gradient(45deg, #ffffff14 0 3px, transparent 3px 6px), #1d150f;
  }

  :is(.awaited, .back) span {
    font-size: 1.2rem;
  }

  p {
    grid-column: 1 / -1;
    padding: 0.25rem 0.7rem;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 0.9rem;
    text-align: center;
  }

  .verdict {
    color: var(--brass-bright);
    font: 700 1.1rem/1.1 var(--display);
  }

  @keyframes flip {
    from {
      rotate: y 90deg;
    }
  }
</style>
