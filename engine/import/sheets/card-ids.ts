import type { Episode } from '../../core/ruleset';
import type { Authoring } from '../../editing/authoring';
import { firstFree } from '../../editing/ids';
import { freeId, listNamed, nameOf, thingsIn } from '../../editing/things';
import { BadCell } from './sheet';

/** The ids that one list may still give out. It looks through the episode once, where `freeId` does for each card. */
export class CardIds {
  /** Ids that something refers to, whether or not a card has them. */
  readonly mentioned: Set<string>;
  /** Who has each id, in words. */
  private readonly holders = new Map<string, string>();
  private readonly blank: Episode;

  constructor(
    private readonly authoring: Authoring,
    episode: Episode,
    private readonly list: string,
  ) {
    const { sharesIdsWith } = listNamed(authoring, list);
    for (const each of sharesIdsWith ? [list, sharesIdsWith] : [list])
      for (const thing of thingsIn(episode, each))
        this.holders.set(thing.id, `The ${listNamed(authoring, each).noun} “${nameOf(thing)}”`);
    const mentions = authoring.mentions(episode).filter((mention) => mention.list === list);
    this.mentioned = new Set(mentions.map(({ reference }) => reference.replace(`${episode.id}/`, '')));
    this.blank = authoring.blank();
  }

  claim(id: string, holder: string): void {
    const rival = this.holders.get(id);
    if (rival) throw new BadCell(`${rival} has the id “${id}” already.`);
    this.holders.set(id, holder);
  }

  claimFor(name: string, own?: string): string {
    const isTaken = (id: string): boolean => id !== own && (this.holders.has(id) || this.mentioned.has(id));
    const id = firstFree(freeId(this.authoring, this.blank, this.list, name), isTaken);
    this.holders.set(id, `“${name}”`);
    return id;
  }
}
