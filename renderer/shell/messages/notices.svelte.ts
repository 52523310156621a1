export interface Notice {
  text: string;
  /** An error stays until it is dismissed. */
  tone: 'info' | 'error';
  /** A later notice on the same topic takes its place. */
  topic: string;
}

const INFO_MILLISECONDS = 4500;

let notices: readonly Notice[] = $state.raw([]);

export function currentNotices(): readonly Notice[] {
  return notices;
}

export function dismiss(notice: Notice): void {
  notices = notices.filter((each) => each !== notice);
}

/** For a trouble that has passed. */
export function withdraw(topic: string): void {
  notices = notices.filter((each) => each.topic !== topic);
}

/** Errors stay. */
export function dismissRemarks(): void {
  notices = notices.filter(({ tone }) => tone === 'error');
}

export function notify(text: string, tone: Notice['tone'] = 'info', topic = text): void {
  const notice = { text, tone, topic };
  notices = [...notices.filter((each) => each.topic !== topic && each.tone === 'error'), notice];
  if (tone === 'info') setTimeout(() => dismiss(notice), INFO_MILLISECONDS);
}
