// The cover, and the credits behind it.
import { paragraph } from '../../core/rulebook';
import type { Episode } from '../../core/ruleset';
import type { Face } from '../components';
import { COVER_PART, type Selection } from '../job';
import type { Size } from '../sizes';
import type { LeafletBlock, Section } from './blocks';

/** What a game says of itself in the front of a pack. */
export interface Imprint<Content extends Episode = Episode> {
  /** Who designed the game. */
  credit: string;
  /** What the players must bring to the table, each as in "two six-sided dice". */
  needs(episode: Content): string[];
  /** The design that stands in for an episode's own cover picture. */
  painting(episode: Content): Pick<Face, 'design' | 'content'>;
}

export interface CoverContent extends Pick<Episode, 'id' | 'title' | 'emblem' | 'cover'> {
  byline: string;
  blurb: string;
  painting: Pick<Face, 'design' | 'content'>;
  credits: string[];
}

/** Anything longer would crowd the picture out, and is printed on the page behind instead. */
const LONGEST_ON_COVER = 420;

/** Any page may be printed alone, so each has this at its foot. */
export const EMBLEM_CREDIT = 'Emblems: game-icons.net, CC BY 3.0';

const STANDING_CREDITS = [
  'Portal Tales is an independent work.',
  'Emblems are from game-icons.net, by Lorc, Delapouite and the site’s other contributors, under CC BY 3.0 (creativecommons.org/licenses/by/3.0).',
  'The Alegreya typefaces are by the Alegreya Project Authors, under the SIL Open Font License.',
];

/** Whoever asks for a few cards or for changes wants no cover, unless they ask for it by itself. A roster has none. */
export function hasCover({ roster, parts, only, printedBefore }: Selection): boolean {
  if (roster || (parts && !parts.includes(COVER_PART))) return false;
  return only ? only.includes(COVER_PART) : !printedBefore || parts?.length === 1;
}

const suitsCover = (text: string): boolean => text.length <= LONGEST_ON_COVER;

export function coverFace(episode: Episode, imprint: Imprint, paper: Size): Face<CoverContent> {
  const { id, title, emblem, cover, author, version, description = '' } = episode;
  const byline = [author && `by ${author}`, version && `version ${version}`].filter(Boolean).join(' · ');
  const content = {
    id,
    title,
    emblem,
    cover,
    byline: suitsCover(byline) ? byline : '',
    blurb: suitsCover(description) ? description : '',
    painting: imprint.painting(episode),
    credits: [imprint.credit, ...STANDING_CREDITS],
  };
  return { design: 'cover', content, ...paper };
}

function factsOf({ title, author, version, licence }: Episode): string[] {
  return [
    `“${title}”${version ? `, version ${version},` : ''} is an episode for Portal Tales${author ? ` by ${author}` : ''}.`,
    ...(licence ? [`Licence: ${licence}`] : []),
  ];
}

/** For an export that has no cover. */
export function creditText(episode: Episode, { credit }: Pick<Imprint, 'credit'>): string {
  return `${[...factsOf(episode), episode.credits, credit, ...STANDING_CREDITS].filter(Boolean).join('\n\n')}\n`;
}

export function creditSections(episode: Episode, imprint: Imprint): Section[] {
  const { credits, description = '' } = episode;
  const story = (text: string): LeafletBlock => ({ kind: 'story', text });
  return [
    ...(suitsCover(description) ? [] : [{ title: 'About this episode', blocks: [story(description)] }]),
    {
      title: 'Credits',
      blocks: [
        paragraph(...factsOf(episode)),
        story(credits ?? ''),
        paragraph(imprint.credit, ...STANDING_CREDITS),
      ],
    },
  ];
}
