<script lang="ts">
  import type { Problem } from '../../../../engine/core/problems';
  import { count } from '../../../../engine/core/words';
  import { pointsOf } from '../../../../engine/skirmish/content/profile';
  import ChoiceCard from '../../../play/setup/ChoiceCard.svelte';
  import ChoiceList from '../../../play/setup/ChoiceList.svelte';
  import BrokenFile from '../../../shell/library/BrokenFile.svelte';
  import { confirmLoss } from '../../../shell/messages/questions.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Armoury, Holding } from './armoury.svelte';
  import { groupEmblem } from './faces';

  interface Props {
    armoury: Armoury;
    drawn?: Holding;
    shown?: Holding;
    problemsOf: (holding: Holding) => Problem[];
    onshow: (holding: Holding) => void;
  }

  const { armoury, drawn, shown, problemsOf, onshow }: Props = $props();

  const shelves = $derived(
    Object.entries({
      'Built for you, not kept yet': drawn ? [drawn] : [],
      'Your own': armoury.own,
      'Ready to play': armoury.ready,
    }),
  );

  /** One that is only too dear for this game is not broken, and is not marked so. */
  function flawOf(holding: Holding): 'over the limit' | 'not legal' | null {
    const problems = problemsOf(holding);
    if (problems.length === 0) return null;
    return problems.every(({ code }) => ['over-the-limit', 'too-many-high-cards'].includes(code))
      ? 'over the limit'
      : 'not legal';
  }

  function noteOn(holding: Holding): string {
    const { group, isUnsaved } = holding;
    const facts = [
      count(pointsOf(armoury.episode, group), 'point'),
      count(group.characters.length, 'character'),
    ];
    return [...facts, flawOf(holding), isUnsaved && 'not saved'].filter(Boolean).join(' · ');
  }

  async function discard(handle: string, fileName: string): Promise<void> {
    if (await confirmLoss(`Delete “${fileName}”?`, 'It cannot be brought back.', 'Delete'))
      await armoury.shelf.remove(handle);
  }
</script>

<ChoiceList label="Battlegroups">
  {#each armoury.shelf.broken as { handle, fileName, problems } (handle)}
    <BrokenFile {fileName} {problems}>
      <button class="tool" aria-label="Delete {fileName}" onclick={() => discard(handle, fileName)}>
        <Icon name="trash-can" />
      </button>
    </BrokenFile>
  {/each}
  {#each shelves.filter(([, holdings]) => holdings.length > 0) as [title, holdings] (title)}
    <h2 class="caption">{title}</h2>
    {#each holdings as holding (holding.key)}
      <ChoiceCard
        group="battlegroup"
        name={holding.group.name}
        note={noteOn(holding)}
        brief
        checked={holding.key === shown?.key}
        onchoose={() => onshow(holding)}
      >
        {#snippet badge()}<Icon name={groupEmblem(holding.group)} />{/snippet}
        {#if flawOf(holding) === 'not legal'}<span class="bad"><Icon name="hazard-sign" /></span>{/if}
      </ChoiceCard>
    {/each}
  {/each}
</ChoiceList>

<style>
  h2 {
    margin: 0.3rem 0 0.1rem;
  }

  .bad {
    color: var(--bad);
  }
</style>
