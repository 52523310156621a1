<!-- @component The referee's hold on one token: where it is, its wound and its load. New ones are brought in here too. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import { CARD_KINDS } from '../../../../engine/labyrinth/content/cards';
  import { isPortable } from '../../../../engine/labyrinth/rules/carrying';
  import {
    isCarried,
    isCharacter,
    isFigure,
    isWounded,
    loadOf,
  } from '../../../../engine/labyrinth/rules/tokens';
  import { GONE, type Token } from '../../../../engine/labyrinth/state';
  import { NEUTRAL, tokenName } from '../../../../engine/labyrinth/table';
  import type { Director } from './director.svelte';
  import type { Refereeing } from './refereeing.svelte';

  const { director, refereeing = $bindable() }: { director: Director; refereeing: Refereeing } = $props();

  const { table, sight, play, controller } = $derived(director);
  const { token, held } = $derived(refereeing);
  const shown = $derived(sight.tokens.filter(({ id }) => id).sort((a, b) => a.id.localeCompare(b.id)));
  const [owner, card] = $derived(held?.isNew ? held.id.split(':') : []);
  let lastOwner = $derived(table.seats[0].id);

  const labelOf = ({ id, at }: Token): string =>
    `${tokenName(table, id)} (${table.board.names[at] ?? 'off the board'})`;

  function bringIn(seat: string, what: string | undefined): void {
    lastOwner = seat;
    if (what) refereeing.held = { id: `${seat}:${what}`, isNew: true };
  }

  function give(select: HTMLSelectElement): void {
    controller.referee(`give ${token!.id} ${select.value}`);
    select.value = '';
  }
</script>

<select
  aria-label="Piece"
  value={token?.id ?? ''}
  onchange={({ currentTarget }) => (refereeing.held = { id: currentTarget.value, isNew: false })}
>
  <option value="" disabled>Choose a piece…</option>
  {#each shown as each (each.id)}<option value={each.id}>{labelOf(each)}</option>{/each}
</select>
<p class="muted">{held ? 'Click a free square to put it there.' : 'Or click one on the board.'}</p>
{#if token && token.at !== GONE}
  {#if isCharacter(play, token)}
    <button
      class="button"
      onclick={() => controller.referee(`${isWounded(token) ? 'heal' : 'wound'} ${token.id}`)}
    >
      {isWounded(token) ? 'Heal' : 'Wound'}
    </button>
  {/if}
  {#each isCarried(token) ? [token] : loadOf(sight, token) as { id } (id)}
    <button class="button" onclick={() => controller.referee(`drop ${id}`)}>
      Put down {tokenName(table, id)}
    </button>
  {/each}
  {#if isFigure(play, token)}
    <select aria-label="Give it" value="" onchange={({ currentTarget }) => give(currentTarget)}>
      <option value="" disabled>Give it…</option>
      {#each shown.filter((each) => each.holder !== token.index && isPortable(play, token, each)) as each (each.id)}
        <option value={each.id}>{labelOf(each)}</option>
      {/each}
    </select>
  {/if}
  <button class="button" onclick={() => controller.referee(`move ${token.id} out`)}>
    Take out of the game
  </button>
{/if}

<h3 class="caption">Bring in</h3>
<select
  aria-label="Colour of the new piece"
  value={owner ?? lastOwner}
  onchange={({ currentTarget }) => bringIn(currentTarget.value, card)}
>
  {#each table.seats as { id, name } (id)}<option value={id}>{name}</option>{/each}
  <option value={NEUTRAL}>Neutral</option>
</select>
<select
  aria-label="New piece"
  value={card ?? ''}
  onchange={({ currentTarget }) => bringIn(lastOwner, currentTarget.value)}
>
  <option value="" disabled>Choose a card…</option>
  {#each CARD_KINDS as kind (kind)}
    <optgroup label="{capitalised(kind)}s">
      {#each table.cards.filter((each) => each.kind === kind) as { id, name } (id)}<option value={id}>
          {name}
        </option>{/each}
    </optgroup>
  {/each}
</select>
