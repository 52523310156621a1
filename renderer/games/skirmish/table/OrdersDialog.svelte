<!-- @component Lets people answer their characters' reactions, Luck and facing once and for all. -->
<script lang="ts">
  import { effectsIn } from '../../../../engine/skirmish/content/vocabulary';
  import {
    facingKey,
    luckKey,
    type Order,
    reactionKey,
    reactionsOf,
  } from '../../../../engine/skirmish/queries/orders';
  import { membersOn, sideNamed } from '../../../../engine/skirmish/table';
  import { costText, seatName } from '../../../../engine/skirmish/text/names';
  import { abilityText } from '../../../../engine/skirmish/text/row-text';
  import Dialog from '../../../ui/Dialog.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import type { Controller } from './director.svelte';
  import { medallionOf } from './pieces';

  const { controller, first, onclose }: { controller: Controller; first: string; onclose: () => void } =
    $props();

  const ANSWERS: { value: Order | 'ask'; label: string }[] = [
    { value: 'ask', label: 'Ask' },
    { value: 'always', label: 'Always' },
    { value: 'never', label: 'Never' },
  ];
  const LUCK_TEXT = '“Always” spends it on each die that goes against this character.';

  const { table } = $derived(controller.game);
  const { people } = $derived(controller.bots);
  let seat = $derived(people.includes(first) ? first : people[0]);
  const side = $derived(sideNamed(seat));
  // The orders are given on closing, so that none is acted on in passing from one answer to another.
  const changed: Record<string, Order | 'ask'> = $state({});
  const answerTo = (key: string): Order | 'ask' => changed[key] ?? controller.orders[key] ?? 'ask';

  function questionsOn(side: number): { key: string; piece: number; name: string; text: string }[] {
    const members = membersOn(table, side);
    const bringsLuck = members
      .flatMap(({ abilities }) => abilities.flatMap(effectsIn))
      .some((effect) => effect.type === 'add-counter' && effect.counter === 'luck');
    return members.flatMap(({ index: piece }) => [
      ...reactionsOf(table, piece).map((ability) => ({
        ...{ key: reactionKey(table, piece, ability.id), piece },
        ...{ name: `${ability.name} (${costText(ability) || 'free'})`, text: abilityText(ability) },
      })),
      ...(bringsLuck || controller.state.pieces[piece].counters.luck > 0
        ? [{ key: luckKey(table, piece), piece, name: 'Luck', text: LUCK_TEXT }]
        : []),
    ]);
  }

  function close(): void {
    controller.setOrders(
      Object.fromEntries(
        Object.entries(changed).map(([key, answer]) => [key, answer === 'ask' ? null : answer]),
      ),
    );
    onclose();
  }
</script>

<Dialog label="Standing orders" onclose={close}>
  <p class="muted">
    You are asked about a reaction only when it can be used. Here you can answer in advance.
  </p>
  {#if people.length > 1}<Segments
      label="Whose orders"
      options={people.map((value) => ({ value, label: seatName(value) }))}
      bind:value={seat}
    />{/if}
  <label class="check">
    <input
      type="checkbox"
      checked={answerTo(facingKey(side)) === 'always'}
      onchange={({ currentTarget }) => (changed[facingKey(side)] = currentTarget.checked ? 'always' : 'ask')}
    />
    End each activation facing the nearest enemy, without asking
  </label>
  <ul>
    {#each questionsOn(side) as { key, piece, name, text } (key)}
      {const title = $derived(`${table.members[piece].character.name}: ${name}`)}
      <li>
        <span class="face"><Medallion {...medallionOf(table, piece)} /></span>
        <p><b>{title}</b> <span class="muted">{text}</span></p>
        <Segments
          label={title}
          options={ANSWERS}
          bind:value={() => answerTo(key), (answer) => (changed[key] = answer)}
        />
      </li>
    {:else}
      <li class="muted">None of these characters has a reaction.</li>
    {/each}
  </ul>
  <div class="actions"><button class="button primary" onclick={close}>Done</button></div>
</Dialog>

<style>
  p.muted {
    margin: -0.5rem 0 0.5rem;
  }

  label {
    margin-top: 0.6rem;
  }

  ul {
    width: 46rem;
    max-width: 100%;
    max-height: calc(var(--screen-height) - 17rem);
    margin-top: 0.3rem;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.25rem 0;
  }

  li p {
    flex: 1;
    line-height: 1.1;
  }

  li p span {
    display: block;
    font-size: 0.88rem;
  }

  .face {
    display: flex;
    font-size: 1.9rem;
  }
</style>
