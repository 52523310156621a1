import { loadPicture } from '../../board/picture';
import { pictureAddress } from '../../ui/pictures.svelte';
import type { Editor } from '../editor.svelte';
import type { Pdf } from './pdf';

export interface Picture {
  /** As the episode names it. */
  path: string;
  bitmap: ImageBitmap;
}

/** The picture to be aligned: a file, a page of a PDF, or one that the episode has already. */
export class PictureSource {
  picture: Picture | null = $state.raw(null);
  fault: string | null = $state(null);
  isBusy = $state(true);
  page = $state(1);
  pages = $state(1);

  private pdf: Promise<Pdf> | undefined;
  private latest: Promise<Picture> | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly origin: File | string,
  ) {
    void this.show(1);
  }

  async show(page: number): Promise<void> {
    const loading = (this.latest = this.load(page));
    Object.assign(this, { page, isBusy: true });
    const outcome = await loading.then(
      (picture) => ({ picture, fault: null }),
      ({ message }: Error) => ({ picture: null, fault: message }),
    );
    if (this.latest === loading) Object.assign(this, outcome, { isBusy: false });
  }

  close(): void {
    this.latest = undefined;
    this.pdf?.then((pdf) => pdf.close()).catch(() => undefined);
  }

  private async load(page: number): Promise<Picture> {
    const { editor, origin } = this;
    const path = typeof origin === 'string' ? origin : await this.store(origin, page);
    const bitmap = await loadPicture(pictureAddress(editor.episode.id, path));
    if (bitmap) return { path, bitmap };
    throw new Error(
      `The picture “${typeof origin === 'string' ? origin : origin.name}” is missing or damaged.`,
    );
  }

  /** Storing comes before decoding, since that is where a picture past the limits is refused. */
  private async store(file: File, page: number): Promise<string> {
    let picture: Blob = file;
    if (/\.pdf$/i.test(file.name)) {
      const pdf = await (this.pdf ??= import('./pdf').then(({ openPdf }) => openPdf(file)));
      this.pages = pdf.pages;
      picture = await pdf.pictureOf(page);
    }
    const stored = await this.editor.file.addPicture(file.name, picture);
    if (stored.ok) return stored.value;
    throw new Error(stored.message);
  }
}
