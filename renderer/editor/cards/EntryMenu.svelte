<!-- @component Moves, duplicates or deletes one entry of a list inside a card. -->
<script lang="ts">
  import { pointer } from '../../../engine/core/problems';
  import { useEditor } from '../context';
  import Dots from '../../ui/Dots.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';

  interface Props {
    /** Of the list. */
    path: string;
    index: number;
    noun: string;
    /** Tells this entry from the others. */
    name: string;
    /** In place of an exact copy. */
    onduplicate?: () => void;
  }

  const { path, index, noun, name, onduplicate }: Props = $props();

  const editor = useEditor();

  function items(): MenuItem[] {
    const entries = editor.get(path) as unknown[];
    const { minItems = 0, maxItems = Infinity } = editor.slotAt(path) ?? {};
    const others = entries.toSpliced(index, 1);

    function change(label: string, changed: unknown[], focus?: number): void {
      const shown = focus === undefined ? path : pointer(path, focus);
      editor.set(label, path, changed);
      void editor.place.goTo(shown);
    }
    const move = (to: number) => () =>
      change(`order of the ${noun}`, others.toSpliced(to, 0, entries[index]), to);
    const copy = (): void =>
      change(`new ${noun}`, entries.toSpliced(index, 0, structuredClone(entries[index])), index + 1);

    return [
      { label: 'Move up', disabled: index === 0, run: move(index - 1) },
      { label: 'Move down', disabled: index === others.length, run: move(index + 1) },
      { label: 'Duplicate', disabled: entries.length >= maxItems, run: onduplicate ?? copy },
      {
        label: 'Delete',
        disabled: others.length < minItems,
        run: () => change(`deleting the ${noun}`, others),
      },
    ];
  }
</script>

<Menu label="Move, duplicate or delete “{name}”" {items}>
  <Dots />
</Menu>
