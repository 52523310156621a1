const LONGEST_SLUG = 40;

export const ID_RULE =
  'An id has only small letters, digits and hyphens, and starts with a letter or a digit.';

export const isId = (text: string): boolean => /^[a-z0-9][a-z0-9-]{0,99}$/.test(text);

/** An id from any name. It is empty for a name without Latin letters or digits. */
export function slugOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, LONGEST_SLUG)
    .replace(/^-|-$/g, '');
}

/** The text itself if it is free, and else with the first number that is: wolf-2, or with a space, Wolf 2. */
export function firstFree(wanted: string, isTaken: (text: string) => boolean, joint = '-'): string {
  let text = wanted;
  for (let number = 2; isTaken(text); number++) text = `${wanted}${joint}${number}`;
  return text;
}

/** Whether `firstFree` could have made an id from the wanted one. */
export function isNumbered(id: string, wanted: string): boolean {
  return id === wanted || id.replace(/-\d+$/, '') === wanted;
}
