// An episode so small that the bots play a game of it in a moment.
import type { LabyrinthEpisode } from '../../../generated/labyrinth';
import { starterEpisode } from '../../editing/starter';

/** One character each, and the first one out wins. */
export function sprint(edit: (episode: LabyrinthEpisode) => unknown = () => {}): LabyrinthEpisode {
  const episode = starterEpisode();
  episode.rules = { target: 1, characters: 1, objects: 0, startingCharacters: 1, roundLimit: 8 };
  edit(episode);
  return episode;
}

/** Blue has a Tortoise and Yellow a Hare. Both walk through walls, so only their speed tells them apart. */
export function hareAndTortoise(): LabyrinthEpisode {
  return sprint((episode) => {
    const racer = { strength: 1, traits: [{ type: 'incorporeal' as const }] };
    episode.characters = [
      { id: 'tortoise', name: 'Tortoise', speed: 1, ...structuredClone(racer) },
      { id: 'hare', name: 'Hare', speed: 4, ...structuredClone(racer) },
    ];
    episode.scenarios![0].teams = [{ characters: ['tortoise'] }, { characters: ['hare'] }];
  });
}
