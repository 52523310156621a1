<!-- @component A toolbar button for a command that some component offers. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { allCommands, runCommand } from './commands.svelte';
  import { keysOf } from './shortcuts';

  interface Props {
    id: string;
    /** A word beside the icon. */
    text?: string;
    /** A character in place of the icon. */
    sign?: string;
    /** Why the command would be refused. The button is dimmed, but a click still gets that answer. */
    refusal?: string | null;
  }

  const { id, text, sign, refusal = null }: Props = $props();

  const command = $derived(allCommands().find((each) => each.id === id));
  const name = $derived(command?.label.replace('…', ''));
  const keys = $derived(command?.shortcut ? ` (${keysOf(command.shortcut).join('+')})` : '');
  const hint = $derived(refusal ?? `${name}${keys}`);
</script>

{#if command}
  <button
    class={['tool', { refused: refusal }]}
    aria-label={text ?? name}
    aria-pressed={command.checked}
    disabled={command.enabled === false}
    onclick={() => runCommand(id)}
    {@attach tooltip(hint)}
  >
    {#if command.emblem}<span class="emblem"><Icon name={command.emblem} /></span>{/if}{#if sign}<b
        class="emblem"
      >
        {sign}
      </b>{/if}{text}
  </button>
{/if}

<style>
  .emblem {
    display: flex;
    font-size: 1.15em;
  }

  .refused {
    opacity: 0.4;
  }
</style>
