// Where the page finds authors' pictures.

let draft: { handle: string; episodeId: () => string } | null = $state.raw(null);

/** While an episode is in the editor, its pictures come from there, saved or not. Returns the way to end that. */
export function servePicturesOfDraft(handle: string, episodeId: () => string): () => void {
  draft = { handle, episodeId };
  return () => void (draft?.handle === handle && (draft = null));
}

export function pictureAddress(episode: string, path: string): string {
  const owner = draft?.episodeId() === episode ? `drafts/${draft.handle}` : `episodes/${episode}`;
  return `/${owner}/${path.split('/').map(encodeURIComponent).join('/')}`;
}
