// Adding, renaming and deleting the things of an episode, with every reference kept right. These change it in place.
import { pointer } from '../core/problems';
import type { Episode } from '../core/ruleset';
import { partsOfReference } from '../core/toolkit/references';
import type { Authoring, Mention, Thing, ThingList } from './authoring';
import { firstFree, ID_RULE, isId, isNumbered, slugOf } from './ids';
import { setAt, splitPointer, valueAt } from './pointers';

export function listNamed(authoring: Authoring, key: string): ThingList {
  return authoring.lists.find((list) => list.key === key)!;
}

export function thingsIn(episode: Episode, list: string): Thing[] {
  return (valueAt(episode, pointer('', list)) ?? []) as Thing[];
}

export function nameOf({ id, name }: Thing): string {
  return name?.trim() || id || 'Unnamed';
}

function idMentioned(episode: Episode, { reference }: Mention): string | undefined {
  const { owner, id } = partsOfReference(episode, reference);
  return owner === episode.id ? id : undefined;
}

export function usesOf(authoring: Authoring, episode: Episode, list: string, index: number): Mention[] {
  const things = thingsIn(episode, list);
  const { id } = things[index];
  // Of two things with one id, a reference means the first.
  if (things.findIndex((thing) => thing.id === id) !== index) return [];
  return authoring
    .mentions(episode)
    .filter((each) => each.list === list && idMentioned(episode, each) === id);
}

function rivalsIn(authoring: Authoring, episode: Episode, list: string): Thing[] {
  const { sharesIdsWith } = listNamed(authoring, list);
  return [...thingsIn(episode, list), ...(sharesIdsWith ? thingsIn(episode, sharesIdsWith) : [])];
}

function wantedId(authoring: Authoring, list: string, name: string): string {
  const { noun, isReserved } = listNamed(authoring, list);
  const slug = slugOf(name) || slugOf(noun);
  return isReserved?.(slug) ? `${noun}-${slug}` : slug;
}

/** Whether a thing's id is the one that its name gave it, and not its author's own choice. */
export function hasDerivedId(authoring: Authoring, list: string, { id, name = '' }: Thing): boolean {
  return isNumbered(id, wantedId(authoring, list, name));
}

/** An id for a name. It avoids even references that lead nowhere, which would otherwise come to mean this thing. */
export function freeId(
  authoring: Authoring,
  episode: Episode,
  list: string,
  name: string,
  own?: string,
): string {
  const mentioned = authoring.mentions(episode).filter((mention) => mention.list === list);
  const taken = new Set([
    ...rivalsIn(authoring, episode, list).map(({ id }) => id),
    ...mentioned.map((mention) => idMentioned(episode, mention)),
  ]);
  return firstFree(wantedId(authoring, list, name), (id) => id !== own && taken.has(id));
}

/** Why a thing cannot take an id, or null. */
export function whyNotId(
  authoring: Authoring,
  episode: Episode,
  list: string,
  index: number,
  id: string,
): string | null {
  if (!isId(id)) return ID_RULE;
  const thing = thingsIn(episode, list)[index];
  const holder = rivalsIn(authoring, episode, list).find((rival) => rival !== thing && rival.id === id);
  return holder ? `“${nameOf(holder)}” has that id already.` : null;
}

/** Gives a new thing a name and an id that no other has, and returns its index. */
export function addThing(
  authoring: Authoring,
  episode: Episode,
  list: string,
  fields: Partial<Thing> = {},
  at?: number,
): number {
  const { noun, create, distinguish } = listNamed(authoring, list);
  const things = thingsIn(episode, list);
  const names = new Set(things.map(({ name }) => name));
  const name = firstFree(fields.name ?? `New ${noun}`, (each) => names.has(each), ' ');
  // A copy brings all its own fields, and must not gain those that its original leaves out.
  const own =
    fields.id === undefined ? { ...create(episode), ...fields } : { ...fields, ...distinguish?.(episode) };
  const thing = { ...own, id: freeId(authoring, episode, list, name), name };
  setAt(episode, pointer('', list), things.toSpliced(at ?? things.length, 0, thing));
  return at ?? things.length;
}

function rewrite(episode: Episode, { path, isKey }: Mention, reference: string): void {
  if (!isKey) return setAt(episode, path, reference);
  const [parent, old] = splitPointer(path);
  const entries = Object.entries(valueAt(episode, parent) as object);
  setAt(
    episode,
    parent,
    Object.fromEntries(entries.map(([key, value]) => [key === old ? reference : key, value])),
  );
}

export function changeId(
  authoring: Authoring,
  episode: Episode,
  list: string,
  index: number,
  id: string,
): void {
  if (thingsIn(episode, list)[index].id === id) return;
  for (const mention of usesOf(authoring, episode, list, index)) rewrite(episode, mention, id);
  thingsIn(episode, list)[index].id = id;
}

export function changeEpisodeId(authoring: Authoring, episode: Episode, id: string): void {
  for (const mention of authoring.mentions(episode)) {
    const own = idMentioned(episode, mention);
    if (own !== undefined && own !== mention.reference) rewrite(episode, mention, own);
  }
  episode.id = id;
}

export function deleteThing(authoring: Authoring, episode: Episode, list: string, index: number): void {
  // From the last, so that no removal moves an entry that is still to be removed.
  for (const { path, goesWithIt, holder = path } of usesOf(authoring, episode, list, index).reverse())
    if (goesWithIt) authoring.guide.put(episode, holder, undefined);
  thingsIn(episode, list).splice(index, 1);
}

/** The ids of the other episodes that this one borrows from. */
export function episodesNeededBy(authoring: Authoring, episode: Episode): string[] {
  const foreign = authoring
    .mentions(episode)
    .filter((mention) => idMentioned(episode, mention) === undefined);
  return [...new Set(foreign.map(({ reference }) => reference.split('/')[0]))];
}

export function picturesOf({ guide }: Authoring, episode: Episode): string[] {
  return [...new Set(guide.find(episode, 'ArtPath').map((path) => valueAt(episode, path) as string))];
}
