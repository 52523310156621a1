interface Item {
  id: string;
  label: string;
}

/** A list that starts with everything ticked, as is whatever joins it later. */
export class Ticks {
  readonly items: readonly Item[];
  /** The ids that are ticked, unless all are. */
  readonly narrowed: string[] | undefined;
  private unticked: string[] = $state.raw([]);

  constructor(items: () => readonly Item[]) {
    this.items = $derived(items());
    const ticked = $derived(this.items.map(({ id }) => id).filter((id) => this.has(id)));
    this.narrowed = $derived(ticked.length < this.items.length ? ticked : undefined);
  }

  has(id: string): boolean {
    return !this.unticked.includes(id);
  }

  set(id: string, isTicked: boolean): void {
    this.unticked = isTicked ? this.unticked.filter((each) => each !== id) : [...this.unticked, id];
  }

  setAll(areTicked: boolean): void {
    this.unticked = areTicked ? [] : this.items.map(({ id }) => id);
  }
}
