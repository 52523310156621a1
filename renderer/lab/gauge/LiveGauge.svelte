<!-- @component The win rate of the draft, and what the last edit did to it. It is on show in every section. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { portionsFor } from '../../../engine/balance/pace';
  import { useEditor } from '../../editor/context';
  import { offerCommands } from '../../shell/commands/commands.svelte';
  import { prefer, preferences } from '../../shell/preferences.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { useVersions } from '../changes/versions.svelte';
  import { questionOf } from '../changes/weighing';
  import { hastened } from '../pace';
  import { useGauge } from './gauging';
  import Reading from './Reading.svelte';

  const editor = useEditor();
  const { bench, problems } = editor;
  const versions = useVersions();
  versions.watch();
  const inquiry = useGauge();

  let visibilityState: DocumentVisibilityState = $state('visible');
  const isOn = $derived(preferences().liveGauge ?? true);
  const mayPlay = $derived(problems.isCurrent && !editor.playtest && visibilityState === 'visible');
  const before = $derived(isOn && versions.beforeEdit ? versions.trialOf(versions.beforeEdit) : null);
  const question = $derived(
    isOn && bench.trial ? questionOf(hastened(before ?? bench.trial), hastened(bench.trial)) : null,
  );

  const toggle = (): Promise<void> => prefer({ liveGauge: !isOn });

  $effect(() => {
    const asked = mayPlay && question;
    if (!asked) return;
    untrack(() => inquiry.ask(asked, portionsFor(asked).gauge));
    return () => untrack(() => inquiry.pause());
  });
  $effect(() => (isOn ? () => inquiry.stop() : undefined));

  offerCommands(() => [
    { id: 'live-gauge', menu: 'view', group: 'panels', label: 'Live win rate', checked: isOn, run: toggle },
  ]);
</script>

<svelte:document bind:visibilityState />

<section aria-label="Live win rate" aria-busy={question !== null && inquiry.status === 'running'}>
  {#if !isOn}
    <span class="muted">Live win rate is off</span>
  {:else if bench.obstacles.length > 0}
    <span class="muted">The bots wait for a playable draft</span>
  {:else if inquiry.status === 'failed'}
    <button class="tool" onclick={() => inquiry.start()} {@attach tooltip(inquiry.failure)}>
      The bots could not finish. Try again
    </button>
  {:else if inquiry.shown}
    <Reading {...inquiry.shown} isStale={inquiry.isStale} isSharpening={inquiry.status === 'running'} />
  {:else}
    <span class="muted">The bots are playing…</span>
  {/if}
  <button
    class="switch"
    role="switch"
    aria-label="Live win rate"
    aria-checked={isOn}
    onclick={toggle}
    {@attach tooltip(isOn ? 'Stop the bots playing after each edit' : 'Let bots play after each edit')}
  >
    <Icon name="robot-antennas" /><span class="track"></span>
  </button>
</section>

<style>
  section {
    display: flex;
    grid-area: 4 / 3;
    align-items: center;
    gap: 0.3rem;
    height: calc(2rem + 1px);
    padding: 0 0.3rem;
    border: solid var(--line);
    border-width: 1px 0 0 1px;
    font-size: 0.95rem;
    white-space: nowrap;
  }

  .muted {
    padding-left: 0.5rem;
  }

  .switch {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 100%;
    padding: 0 0.4rem;
    color: var(--muted);
    outline-offset: -2px;
  }

  .track {
    width: 1.6rem;
    height: 0.9rem;
    border-radius: 1rem;
    background: radial-gradient(circle, var(--muted) 0.28rem, transparent 0.33rem) left / 0.9rem no-repeat
      var(--line);
    transition: background-position 0.15s;
  }

  [aria-checked='true'] .track {
    background: radial-gradient(circle, var(--ink) 0.28rem, transparent 0.33rem) right / 0.9rem no-repeat
      var(--brass);
  }
</style>
