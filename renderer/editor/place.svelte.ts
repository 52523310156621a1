import { tick } from 'svelte';
import { keysOf, pointer } from '../../engine/core/problems';
import { isWithin } from '../../engine/editing/pointers';
import { thingsIn } from '../../engine/editing/things';
import type { Section, Stop } from './editor-module';
import type { Editor } from './editor.svelte';

const FOCUSABLE = ':is(input, select, textarea, button, [tabindex]):not(:disabled)';

export const stopOf = (section: Section): Stop => section.group ?? section;

/** Where the author is: which section is open, and which thing of each list is chosen. */
export class Place {
  section: Section;
  /** What the author was last sent to. A view that hides some of its fields, or shows a map, follows this. */
  spotlight: { path: string; cell?: string } | null = $state.raw(null);
  private indices: Record<string, number> = $state({});
  private readonly lastOpened = new Map<Stop, Section>();

  constructor(private readonly editor: Editor) {
    this.section = $state.raw(editor.module.sections[0]);
  }

  get stops(): Stop[] {
    return [...new Set(this.editor.module.sections.map(stopOf))];
  }

  /** The pointer to what is on show. */
  get path(): string {
    const { id } = this.section;
    const isList = this.editor.authoring.lists.some(({ key }) => key === id);
    return isList && this.indexIn(id) >= 0 ? pointer('', id, this.indexIn(id)) : pointer('', id);
  }

  /** −1 while the list is empty. */
  indexIn(list: string): number {
    return Math.min(this.indices[list] ?? 0, thingsIn(this.editor.episode, list).length - 1);
  }

  choose(list: string, index: number): void {
    this.indices[list] = index;
  }

  open(section: Section): void {
    this.spotlight = null;
    this.section = section;
    this.lastOpened.set(stopOf(section), section);
  }

  /** Of a group, opens the section that was open last. */
  openStop(stop: Stop): void {
    this.open(
      this.lastOpened.get(stop) ?? this.editor.module.sections.find((each) => stopOf(each) === stop)!,
    );
  }

  sectionOf(path: string): Section {
    const [[field], { sections }] = [keysOf(path), this.editor.module];
    return sections.find(({ id, fields }) => id === field || fields?.includes(field)) ?? sections[0];
  }

  /** Opens the section and the thing that hold a place. */
  show(path: string): void {
    const [field, index] = keysOf(path);
    this.open(this.sectionOf(path));
    if (/^\d+$/.test(index)) this.choose(field, Number(index));
  }

  /** Also moves the focus to the element whose `data-path` is nearest to the place. */
  async goTo(path: string, cell?: string): Promise<void> {
    this.show(path);
    this.spotlight = { path, cell };
    // The second update is that of views which have only now opened, and then seen the spotlight.
    await tick();
    await tick();
    const [nearest] = [...document.querySelectorAll<HTMLElement>('[data-path]')]
      .filter(({ dataset }) => isWithin(path, dataset.path!))
      .sort((a, b) => b.dataset.path!.length - a.dataset.path!.length);
    if (nearest) drawAttentionTo(nearest);
  }
}

function drawAttentionTo(element: HTMLElement): void {
  for (let fold = element.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  const control = element.matches(FOCUSABLE) ? element : element.querySelector<HTMLElement>(FOCUSABLE);
  element.scrollIntoView({ block: 'nearest' });
  control?.focus({ focusVisible: true } as FocusOptions);
  if (control instanceof HTMLInputElement) control.select();
}
